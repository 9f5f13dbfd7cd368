"""Where a hand is heading. It goes by the two counts that every viewer has, so it can give nothing away."""

import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from games.rules.deal import STOCK_CARDS
from games.rules.rule import Rule

FITTED = files(__package__) / "forecast.json"  # `make forecast` writes it


class Fit(NamedTuple):
    """For one count of stock left: the final score as a straight line in the cards left."""

    base: float
    slope: float
    spread: float


class Deals(NamedTuple):
    """What a forecast is fitted on. Friendly deals end far lower than others from the same counts."""

    rule: Rule
    are_friendly: bool

    @property
    def name(self) -> str:
        return f"{self.rule} {'friendly' if self.are_friendly else 'winnable'}"


@cache
def _fits() -> dict[str, list[Fit]]:
    """Each list is by the stock left."""
    return msgspec.json.decode(FITTED.read_bytes(), type=dict[str, list[Fit]])


@cache
def forecast(deals: Deals, left: int, stock_left: int) -> float:
    base, slope, _ = _fits()[deals.name][stock_left]
    return round(float(min(max(base + slope * left, -stock_left), left)), 1)


@cache
def spread(deals: Deals, stock_left: int | None, holes_to_come: int) -> float:
    """The standard deviation of what is still to come. `stock_left` is None for a hand that is done."""
    fits = _fits()[deals.name]
    own = 0.0 if stock_left is None else fits[stock_left].spread
    return round(math.hypot(own, fits[STOCK_CARDS].spread * math.sqrt(holes_to_come)), 1)
