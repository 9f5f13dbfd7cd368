"""The sliding head start: cards that are taken off a racer's score, so that unequal friends share the wins."""

from collections.abc import Sequence

from games.rules.deal import COLUMN_CARDS
from games.rules.places import is_win

MOST = COLUMN_CARDS


def above_the_least(starts: Sequence[int]) -> list[int]:
    """Only the differences matter, so one racer at each table has none."""
    least = min(starts, default=0)
    return [start - least for start in starts]


def adjusted_after_race(starts: Sequence[int], places: Sequence[int]) -> list[int]:
    """After a race the winner gives a card back. If they have none to give, the others gain one."""
    after = [start - 1 if is_win(place, places) else start for start, place in zip(starts, places, strict=True)]
    owed = max(0, -min(after, default=0))
    return [min(start + owed, MOST) for start in after]
