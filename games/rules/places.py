"""These functions rank racers by their results."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple


class Result(NamedTuple):
    score: int
    time_ms: int  # when the score was reached: the time of the last card played


def places(results: Sequence[Result], *, by_time: bool = True) -> list[int]:
    """Rank results by score and then, in a race with a clock, by who reached it first. Equals share a place."""
    keys = [result if by_time else (result.score,) for result in results]
    return places_by(keys)


def places_by(keys: Sequence[tuple[float, ...]]) -> list[int]:
    """Give the place of each key, where the lowest comes first. Equal keys share a place."""
    in_order = sorted(keys)
    return [1 + bisect_left(in_order, key) for key in keys]


def is_win(place: int | None, field: Sequence[int | None]) -> bool:
    """Tell whether a place is first and ahead of somebody. A race in which all tie is nobody's win."""
    return place == 1 and any(other != 1 for other in field)
