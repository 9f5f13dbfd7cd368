"""A forecast says what a hand is likely to score.

It goes by the cards left and the stock left, which every viewer has, so it can give nothing away. Only a
viewer who can see the whole of a hand with no stock is told what its last cards allow.
"""

import math
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from games.core.rules.deal import STOCK_CARDS
from games.core.rules.position import Position
from games.core.rules.rule import Rule

FITTED = files(__package__) / "forecast.json"  # written by `make forecast`
MOST_CARDS_IN_A_MEAN_RUN = 2.5
SPREAD_WITH_NO_STOCK = 0.3  # A racer may still miss the best of the last moves.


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
    """Return the expected final score of a hand, kept within the scores that it can still reach."""
    base, slope, _ = _fits()[deals.name][stock_left]
    # The line is fitted to hands that were played well. One that is far behind cannot count on long runs to catch up.
    least = max(-stock_left, left - MOST_CARDS_IN_A_MEAN_RUN * (stock_left + 1))
    return round(float(min(max(base + slope * left, least), left)), 1)


@lru_cache(maxsize=256)  # Each viewer's picture asks, and again at each move of a rival's.
def with_no_stock(position: Position) -> int:
    """Return the best score that a hand can reach once its stock is gone, which the cards in sight decide."""
    best, waiting = position.score, [position]
    seen: set[object] = set()
    while waiting:
        reached = waiting.pop()
        best = min(best, reached.score)
        following = [reached.after(move) for move in reached.legal_moves()]
        waiting += [each for each in following if (each.heights, each.waste) not in seen]
        seen.update((each.heights, each.waste) for each in following)
    return best


@cache
def spread(deals: Deals, stock_left: int | None, holes_to_come: int) -> float:
    """Return the standard deviation of the score that is still to come, on this hole and the later ones.

    `stock_left` is None for a hand that is done.
    """
    fits = _fits()[deals.name]
    own = 0.0 if stock_left is None else fits[stock_left].spread
    return round(math.hypot(own, fits[STOCK_CARDS].spread * math.sqrt(holes_to_come)), 1)
