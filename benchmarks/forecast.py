"""How often the forecast names the winner, and whether its chances come true, on deals that it was not fitted on."""

import json
import random
import subprocess
from bisect import bisect_right
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks import report, simulated
from benchmarks.fit_forecast import SEEDS as FITTED_ON
from games.rules.forecast import Deals, forecast, spread
from games.rules.places import Result, places
from games.rules.rule import Rule

SEEDS = range(FITTED_ON.stop, FITTED_ON.stop + 400)
KINDS = [*(Deals(rule, are_friendly=True) for rule in Rule), Deals(Rule.STANDARD, are_friendly=False)]
RACES_A_DEAL = 10
BANDS = [0.1, 0.3, 0.5, 0.7, 0.9]


class Racer(NamedTuple):
    hand: simulated.Played
    slowness: float  # from 1 to 2

    @property
    def ends_at(self):
        return self.hand.moments[-1].at_ms * self.slowness

    @property
    def result(self):
        last = self.hand.moments[-1]
        reached = next(moment for moment in self.hand.moments if moment.left == last.left)
        return Result(self.hand.score, round(reached.at_ms * self.slowness))

    def seat_at(self, now, kind):
        """As the wire would have it."""
        moments, done = self.hand.moments, now >= self.ends_at
        _, left, stock_left = moments[bisect_right([each.at_ms * self.slowness for each in moments], now) - 1]
        return {
            "left": left,
            "stock_left": stock_left,
            "done": done,
            "score": self.hand.score if done else None,
            "time_ms": self.result.time_ms if done else None,
            "forecast": self.hand.score if done else forecast(kind, left, stock_left),
            "spread": spread(kind, None if done else stock_left, 0),
            "total": 0,
            "head_start": 0,
        }


def races(deals, size, chance):
    """Those that have one winner, each with the winner's index."""
    for hands in deals:
        for _ in range(RACES_A_DEAL):
            racers = [Racer(hand, chance.uniform(1, 2)) for hand in chance.sample(hands, size)]
            order = places([racer.result for racer in racers])
            if order.count(1) == 1:
                yield racers, order.index(1)


def seats_at(racers, part, kind):
    """When the slowest is that far through their time."""
    now = part * max(racer.ends_at for racer in racers)
    return [racer.seat_at(now, kind) for racer in racers]


def names_the_winner(figures, winner):
    """A tie counts as a guess among those who are tied."""
    return (figures[winner] == min(figures)) / figures.count(min(figures))


def naming(duels, part, kind):
    moments = [(seats_at(racers, part, kind), winner) for racers, winner in duels]
    by_forecast = fmean(names_the_winner([seat["forecast"] for seat in seats], winner) for seats, winner in moments)
    by_cards = fmean(
        names_the_winner([seat["score"] if seat["done"] else seat["left"] for seat in seats], winner)
        for seats, winner in moments
    )
    return f"{by_forecast:.1%} (cards left {by_cards:.1%})"


def coming_true(held, kind, chance):
    """For each band of the chances that are shown, at a random moment of each race: how many of them won."""
    states = [
        {"phase": "racing", "hole": 1, "holes": 1, "seats": seats_at(racers, chance.random(), kind)}
        for racers, _ in held
    ]
    script = Path(__file__).with_name("chances.js")
    answer = subprocess.run(["node", script], input=json.dumps(states), capture_output=True, text=True, check=True)
    shown = [
        (each, index == winner)
        for chances, (_, winner) in zip(json.loads(answer.stdout), held, strict=True)
        for index, each in enumerate(chances)
    ]
    bands = [[has_won for each, has_won in shown if abs(each - band) <= 0.05] for band in BANDS]
    return [f"{fmean(band):.0%} of {len(band):,}" for band in bands]


def main():
    named, calibrated = [], []
    for kind in KINDS:
        deals, chance = simulated.deals(kind, SEEDS), random.Random(1)
        held = {size: list(races(deals, size, chance)) for size in (2, 8)}
        named.append([kind.name, *(naming(held[2], part, kind) for part in (0.5, 0.75))])
        calibrated += [[kind.name, size, *coming_true(held[size], kind, chance)] for size in held]
    report.table("Naming the winner of two", ["Deals", "Half-way", "Three quarters"], named)
    report.table("How often a chance came true", ["Deals", "Racers", *(f"{band:.0%}" for band in BANDS)], calibrated)
