"""Who came where."""

from collections.abc import Sequence
from typing import NamedTuple


class Result(NamedTuple):
    score: int
    time_ms: int  # when the score was reached: the time of the last card played


def places(results: Sequence[Result]) -> list[int]:
    """By score, then by who reached it first. Equal on both is a shared place."""
    return [1 + sum(other < result for other in results) for result in results]
