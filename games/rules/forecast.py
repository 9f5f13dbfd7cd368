"""A forecast says what a hand is likely to score.

It goes by the cards left and the stock left, which every viewer has, so it can give nothing away.
"""

import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from games.rules.deal import STOCK_CARDS
from games.rules.rule import Rule

FITTED = files(__package__) / "forecast.json"  # written by `make forecast`


class Fit(NamedTuple):
    """For one size of stock, the final score is fitted as a linear function of the cards left."""

    base: float
    slope: float
    spread: float


class Deals(NamedTuple):
    """Each kind of deal has its own forecast, since friendly deals end far lower than others from the same counts."""

    rule: Rule
    are_friendly: bool

    @property
    def name(self) -> str:
        return f"{self.rule} {'friendly' if self.are_friendly else 'winnable'}"


@cache
def _fits() -> dict[str, list[Fit]]:
    """Load the fits for each kind of deal. Each list is indexed by the stock left."""
    return msgspec.json.decode(FITTED.read_bytes(), type=dict[str, list[Fit]])


@cache
def forecast(deals: Deals, left: int, stock_left: int) -> float:
    """Give the expected final score of a hand, kept within the scores that it can still reach."""
    base, slope, _ = _fits()[deals.name][stock_left]
    return round(float(min(max(base + slope * left, -stock_left), left)), 1)


@cache
def spread(deals: Deals, stock_left: int | None, holes_to_come: int) -> float:
    """Give the standard deviation of the score that is still to come, on this hole and the later ones.

    `stock_left` is None for a hand that is done.
    """
    fits = _fits()[deals.name]
    own = 0.0 if stock_left is None else fits[stock_left].spread
    return round(math.hypot(own, fits[STOCK_CARDS].spread * math.sqrt(holes_to_come)), 1)
