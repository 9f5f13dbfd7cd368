"""Measure how many hands it takes to tell two simulated players apart, by their scores and by their cards lost."""

import random
import time
from itertools import combinations
from statistics import NormalDist, fmean, variance

from benchmarks import report, simulated
from games.core.rules.position import Position
from games.core.solver.honest import Effort, advise
from games.core.solver.judge import cards_lost, judge
from games.core.solver.view import View

SEEDS = range(400)
# Before each run, a simulated player picks one of its efforts at random.
PLAYERS = {
    "Rookie": [Effort.GLANCE],
    "Half a Pro": [Effort.GLANCE, Effort.THINK],
    "Regular": [Effort.COUNT],
    "Pro": [Effort.THINK],
}
SURE = NormalDist().inv_cdf(0.95)


def hand(position, efforts, chance):
    line = ""
    while not position.is_over:
        line += advise(View.of(position), chance.choice(efforts), chance.getrandbits(32))
        position = Position.reached(position.deal, position.rule, line)
    return line, position.score


def on_a_deal(seed):
    """Have each player play one deal. Return each one's score, cards lost, and the seconds of CPU that judging took."""
    chance, figures = random.Random(f"skill {seed}"), []
    opening = simulated.opening(simulated.USUAL, chance)
    for efforts in PLAYERS.values():
        line, score = hand(opening, efforts, chance)
        start = time.process_time()
        figures.append((score, cards_lost(judge(opening, line)), time.process_time() - start))
    return figures


def hands_needed(one, other):
    """Return the hands that two players need, on separate deals, for their means to be in order 19 times in 20."""
    return SURE**2 * (variance(one) + variance(other)) / (fmean(one) - fmean(other)) ** 2


def main():
    by_player = zip(*simulated.in_parallel(on_a_deal, SEEDS), strict=True)
    played = {name: list(zip(*hands, strict=True)) for name, hands in zip(PLAYERS, by_player, strict=True)}
    rows = [
        [name, f"{fmean(scores):.1f}", f"{fmean(lost):.1f}", f"{fmean(seconds):.3f} s", f"{max(seconds):.3f} s"]
        for name, (scores, lost, seconds) in played.items()
    ]
    head = ["Player", "Mean score", "Cards lost", "CPU to judge a hand", "At worst"]
    report.table(f"Simulated players on {len(SEEDS)} friendly deals", head, rows)

    rows, ratios, of_unequals = [], [], []
    for one, other in combinations(played, 2):
        by_score, by_lost = (hands_needed(played[one][figure], played[other][figure]) for figure in (0, 1))
        ratios.append(by_lost / by_score)
        if by_score <= len(SEEDS):
            of_unequals.append(ratios[-1])
        rows.append([f"{one} and {other}", f"{by_score:.1f}", f"{by_lost:.1f}", f"{ratios[-1]:.2f}"])
    rows.append(["Mean of all", "", "", f"{fmean(ratios):.2f}"])
    rows.append([f"Mean of the {len(of_unequals)} that these deals can order", "", "", f"{fmean(of_unequals):.2f}"])
    report.table("Hands needed to order two", ["Players", "By score", "By cards lost", "Ratio"], rows)
