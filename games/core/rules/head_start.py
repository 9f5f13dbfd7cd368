"""A head start is a number of cards that are taken off a racer's score.

It changes after each race, so that unequal friends share the wins.
"""

from collections.abc import Sequence

from games.core.rules.deal import COLUMN_CARDS
from games.core.rules.places import is_win

MOST = COLUMN_CARDS


def above_the_least(starts: Sequence[int]) -> list[int]:
    """Subtract the smallest head start from them all. Only the differences matter, so one racer always has none."""
    least = min(starts, default=0)
    return [start - least for start in starts]


def adjusted_after_race(starts: Sequence[int], places: Sequence[int]) -> list[int]:
    """Return the head starts after a race: the winner loses a card or, having none, the others gain one."""
    after = [start - 1 if is_win(place, places) else start for start, place in zip(starts, places, strict=True)]
    owed = max(0, -min(after, default=0))
    return [min(start + owed, MOST) for start in after]
