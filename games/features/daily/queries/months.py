"""Read a player's calendar of daily deals. A day that was caught up counts on it like any other."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import QuerySet

from games.models import Day, Entry, Player
from games.models.contest import FIRST_DAY
from games.models.prepared import prepared


@dataclass(frozen=True)
class Leaf:
    """A leaf is one day on the calendar."""

    day: Day
    score: int | None
    is_late: bool
    is_today: bool
    is_missed: bool  # It is past and has no score, so it can be caught up.

    @property
    def is_cleared(self) -> bool:
        return self.score is not None and self.score <= 0


@dataclass(frozen=True)
class Month:
    leaves: list[Leaf]
    earlier: Day | None  # the last day of the month before, if there was a daily deal then
    later: Day | None  # the first day of the month after, if it has come

    @property
    def first(self) -> date:
        return self.leaves[0].day.date

    @property
    def weekdays(self) -> list[date]:
        """Return a date for each day of the week, from Monday."""
        return sorted((leaf.day.date for leaf in self.leaves[:7]), key=date.weekday)

    @property
    def played(self) -> int:
        return sum(leaf.score is not None for leaf in self.leaves)

    @property
    def is_full(self) -> bool:
        return self.played == len(self.leaves)

    @property
    def latest_missed(self) -> Day | None:
        return next((leaf.day for leaf in reversed(self.leaves) if leaf.is_missed), None)


def month_of(day: Day, player: Player | None, today: int) -> Month:
    first = day.number - day.date.day + 1
    end = first + _length_of(day.date)
    played = {number: result for number, *result in _scores_between(player, first, end).all()} if player else {}
    leaves = []
    for number in range(first, end):
        score, is_late = played.get(number, (None, False))
        leaves.append(Leaf(Day(number), score, is_late, number == today, score is None and FIRST_DAY <= number < today))
    return Month(leaves, Day(first - 1) if first > FIRST_DAY else None, Day(end) if end <= today else None)


def full_months(player: Player) -> list[date]:
    """Return the first day of each month in which a player has played every day, the latest first."""
    numbers = _scored(player).values_list("contest__day", flat=True)
    played = Counter(Day(number).date.replace(day=1) for number in numbers)
    return sorted((month for month, days in played.items() if days == _length_of(month)), reverse=True)


def open_attempts(player: Player) -> list[tuple[Day, Entry]]:
    return [(entry.contest.day, entry) for entry in _open_attempts(player).all()]


def _length_of(month: date) -> int:
    return monthrange(month.year, month.month)[1]


def _scored(player: Player) -> QuerySet[Entry]:
    return Entry.objects.filter(player=player, score__isnull=False, contest__day__isnull=False)


@prepared
def _scores_between(player: Player, first: int, end: int) -> QuerySet[Entry, Any]:
    days = _scored(player).filter(contest__day__number__gte=first, contest__day__number__lt=end)
    return days.values_list("contest__day", "score", "is_late")


@prepared
def _open_attempts(player: Player) -> QuerySet[Entry]:
    unscored = Entry.objects.filter(player=player, score=None, contest__day__isnull=False, match__finished_at=None)
    return unscored.select_related("contest__day", "match").order_by("contest__day")
