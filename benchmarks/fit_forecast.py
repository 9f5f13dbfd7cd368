"""Fit the forecast for each rule and kind of deal, and write it where the site reads it: `make forecast`."""

import json
import statistics
from pathlib import Path

from benchmarks import simulated
from games.core.rules.deal import STOCK_CARDS
from games.core.rules.forecast import FITTED, Deals
from games.core.rules.rule import Rule

SEEDS = range(400)


def fit(deals, stock_left):
    """Fit the final score to the cards left, at one size of the stock. Return the base, the slope and the spread.

    Racers share their cards, so the part of an error that is due to the deal is only half counted in the spread.
    """
    by_deal = [
        [(moment.left, hand.score) for hand in hands for moment in hand.moments[:-1] if moment.stock_left == stock_left]
        for hands in deals
    ]
    lefts, scores = zip(*(point for points in by_deal for point in points), strict=True)
    slope, base = statistics.linear_regression(lefts, scores)
    errors = [[score - base - slope * left for left, score in points] for points in by_deal if points]
    whole = statistics.fmean(error**2 for own in errors for error in own)
    within = statistics.fmean((error - statistics.fmean(own)) ** 2 for own in errors for error in own)
    return [round(base, 2), round(slope, 3), round(((whole + within) / 2) ** 0.5, 2)]


def main():
    tables = []
    for kind in (Deals(rule, are_friendly) for rule in Rule for are_friendly in (True, False)):
        deals = simulated.deals(kind, SEEDS)
        lines = ",\n".join(f"    {json.dumps(fit(deals, stock_left))}" for stock_left in range(STOCK_CARDS + 1))
        tables.append(f'  "{kind.name}": [\n{lines}\n  ]')
    Path(str(FITTED)).write_text("{\n" + ",\n".join(tables) + "\n}\n")


if __name__ == "__main__":
    main()
