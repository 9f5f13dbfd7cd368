"""Who came where."""

from collections.abc import Sequence
from typing import NamedTuple


class Result(NamedTuple):
    score: int
    time_ms: int  # when the score was reached: the time of the last card played


def places(results: Sequence[Result], *, by_time: bool = True) -> list[int]:
    """By score and then, in a race with a clock, by who reached it first. Those who are equal share the place."""
    keys = [result if by_time else (result.score,) for result in results]
    return [1 + sum(other < key for other in keys) for key in keys]


def is_win(place: int | None, field: Sequence[int | None]) -> bool:
    """First, and ahead of somebody: a race in which all tie is nobody's win."""
    return place == 1 and any(other != 1 for other in field)
