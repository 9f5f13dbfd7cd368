"""A player's stars on one course are the bits of one number: three for each hole, in the order of its goals."""

from collections.abc import Iterable

HOLES, GOALS = 9, 3
ALL_STARS = HOLES * GOALS
STARS_TO_WIN = 14  # So many win a course's trophy, and open the next course.


def stars_for(hole: int, goals_met: Iterable[bool]) -> int:
    return sum(1 << _bit(hole, goal) for goal, is_met in enumerate(goals_met) if is_met)


def stars_on(hole: int, stars: int) -> list[bool]:
    """Say for each of a hole's goals whether its star is among these."""
    return [bool(stars >> _bit(hole, goal) & 1) for goal in range(GOALS)]


def is_won(stars: int) -> bool:
    return stars.bit_count() >= STARS_TO_WIN


def _bit(hole: int, goal: int) -> int:
    return (hole - 1) * GOALS + goal
