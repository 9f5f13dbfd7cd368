"""Measure how often the forecast names the winner, and whether its chances come true, on deals it was not fitted on."""

import json
import random
import subprocess
from bisect import bisect_right
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks import report, simulated
from benchmarks.fit_forecast import SEEDS as FITTED_ON
from games.core.rules.forecast import Deals, forecast, spread
from games.core.rules.places import Result, places
from games.core.rules.rule import Rule

SEEDS = range(FITTED_ON.stop, FITTED_ON.stop + 300)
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
        """Return this racer's seat at a moment of the race, with the fields that a socket would send."""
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
    """Make up races from each deal's hands, and yield those that have one winner, each with the winner's index."""
    for hands in deals:
        for _ in range(RACES_A_DEAL):
            paces = [1, *(chance.uniform(1, 2) for _ in range(size - 1))]
            racers = [Racer(hand, slowness) for hand, slowness in zip(chance.sample(hands, size), paces, strict=True)]
            order = places([racer.result for racer in racers])
            if order.count(1) == 1:
                yield racers, order.index(1)


def seats_at(racers, part, kind):
    """Return every racer's seat at the moment when the slowest has used the fraction `part` of their time."""
    now = part * max(racer.ends_at for racer in racers)
    return [racer.seat_at(now, kind) for racer in racers]


def names_the_winner(figures, winner):
    """Return 1 if the lowest figure is the winner's, and 0 if not. A tie counts as a guess among those who are tied."""
    return (figures[winner] == min(figures)) / figures.count(min(figures))


def chances_of(tables):
    """Return each seat's chance of winning at each table, as the page's own JavaScript works it out."""
    states = [{"phase": "racing", "hole": 1, "holes": 1, "ends_in_ms": 1, "seats": seats} for seats in tables]
    script = Path(__file__).with_name("chances.js")
    answer = subprocess.run(["node", script], input=json.dumps(states), capture_output=True, text=True, check=True)
    return json.loads(answer.stdout)


def naming(duels, part, kind):
    """Say how often the winner is named, in %: by the lanes' chances, by the forecast alone, and by cards left."""
    tables = [seats_at(racers, part, kind) for racers, _ in duels]
    ways = [
        [[-chance for chance in chances] for chances in chances_of(tables)],
        [[seat["forecast"] for seat in seats] for seats in tables],
        [[seat["score"] if seat["done"] else seat["left"] for seat in seats] for seats in tables],
    ]
    winners = [winner for _, winner in duels]
    return " / ".join(f"{100 * fmean(map(names_the_winner, way, winners)):.0f}" for way in ways)


def coming_true(held, kind, chance):
    """Say how many racers won, for each band of the chances that are shown at a random moment of each race."""
    tables = [seats_at(racers, chance.random(), kind) for racers, _ in held]
    shown = [
        (each, index == winner)
        for chances, (_, winner) in zip(chances_of(tables), held, strict=True)
        for index, each in enumerate(chances)
    ]
    bands = [[has_won for each, has_won in shown if abs(each - band) <= 0.05] for band in BANDS]
    return [f"{fmean(band):.0%} of {len(band):,}" for band in bands]


def main():
    named, calibrated = [], []
    for kind in KINDS:
        deals, chance = simulated.deals(kind, SEEDS), random.Random(1)
        held = {size: list(races(deals, size, chance)) for size in (2, 8)}
        on_score = [duel for duel in held[2] if len({racer.hand.score for racer in duel[0]}) > 1]
        for label, duels in (("all", held[2]), ("won on score", on_score)):
            named.append([kind.name, f"{label}, {len(duels):,}", *(naming(duels, part, kind) for part in (0.5, 0.75))])
        calibrated += [[kind.name, size, *coming_true(held[size], kind, chance)] for size in held]
    title = "Naming the winner of two, in %: the lanes / the forecast alone / cards left"
    report.table(title, ["Deals", "Races", "Half-way", "Three quarters"], named)
    report.table("How often a chance came true", ["Deals", "Racers", *(f"{band:.0%}" for band in BANDS)], calibrated)
