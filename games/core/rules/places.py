"""These functions rank racers by their results."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Result(NamedTuple):
    score: int
    time_ms: int  # when the score was reached: the time of the last card played


def places(results: Sequence[Result], *, by_time: bool = True) -> list[int]:
    """Rank results by score and then, if `by_time`, by who reached it first. Equals share a place."""
    keys = [result if by_time else (result.score,) for result in results]
    return places_by(keys)


def places_by(keys: Sequence[tuple[float, ...]]) -> list[int]:
    """Return the place of each key, where the lowest comes first. Equal keys share a place."""
    in_order = sorted(keys)
    return [1 + bisect_left(in_order, key) for key in keys]


def points_by(figures: Sequence[int]) -> list[int]:
    """Return the points for each score or place: one for playing, and one more for each that is higher, so worse."""
    in_order = sorted(figures)
    return [1 + len(in_order) - bisect_right(in_order, figure) for figure in figures]


class Prospect(NamedTuple):
    """Where a racer is heading while a hole is open."""

    total: float  # the earlier holes and the forecast for this one, less any head start
    reached_ms: int | None  # when the hand reached its score, once it has ended


def places_in_play(prospects: Sequence[Prospect]) -> list[int]:
    """Return the places while a hole is open: by the likely total, then a score in hand before one to come, then time.

    The table's script has the same rule, in js/game/standings.js, and shared test vectors hold the two equal.
    """
    return places_by([(round(total, 1), reached_ms is None, reached_ms or 0) for total, reached_ms in prospects])


def is_win(place: int | None, field: Sequence[int | None]) -> bool:
    """Tell whether a place is first and ahead of somebody. A race in which all tie is nobody's win."""
    return place == 1 and any(other != 1 for other in field)


def parted_by_time(placed: Iterable[tuple[int, int | None]]) -> set[int]:
    """Return the scores on which racers have different places, given each racer's score and place."""
    counts = Counter(score for score, _place in set(placed))
    return {score for score, count in counts.items() if count > 1}
