"""Read the daily deal's table, and a player's streak."""

from collections import Counter
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

from django.db.models import Q

from games import clock
from games.contests.standings import Row, place_by_score, result_of, score_counts, scored
from games.models import Day, Entry, Player

LISTED = 50


@dataclass(frozen=True)
class DayTable:
    spread: Counter[int]  # how many players had each score, guests included
    rows: list[Row]  # the best results of players who have accounts

    @property
    def players(self) -> int:
        return self.spread.total()


def day_table(day: Day) -> DayTable:
    scores = score_counts(day.contest)
    shown = scored(day.contest).filter(player__is_active=True, player__is_flagged=False)
    accounts = shown.filter(player__username__isnull=False)
    leaders = [
        (entry.player, result_of(entry)) for entry in accounts.select_related("player").order_by("score", "id")[:LISTED]
    ]
    return DayTable(scores, [Row(place_by_score(result.score, scores), player, result) for player, result in leaders])


def streak(player: Player, zone: tzinfo, until: int | None = None) -> int:
    """Count the days in a row on which a player has a result, up to today or to the day `until`.

    The streak is not broken if that last day is unplayed, nor by an attempt that is still open.
    """
    attempts: Any = player.entries.filter(
        Q(score__isnull=False) | Q(match__finished_at=None), contest__day__isnull=False
    )
    if until is not None:
        attempts = attempts.filter(contest__day__number__lte=until)
    days, following = 0, clock.day_of(clock.now(), zone) if until is None else until
    latest_first = attempts.order_by("-contest__day__number")
    for number, begun_at, score in latest_first.values_list("contest__day__number", "match__begun_at", "score"):
        # An attempt that was made by another zone's calendar also covers the date on which it fell in this one.
        if max(number, clock.day_of(begun_at, zone)) < following - 1:
            break
        following = number
        if score is not None:
            days += 1
    return days


def find_day(number: int) -> Day | None:
    return Day.objects.filter(number=number).select_related("contest").first()


def open_attempts(player: Player) -> list[tuple[Day, Entry]]:
    entries = player.entries.filter(contest__day__isnull=False, match__finished_at=None)
    return [
        (entry.contest.day, entry) for entry in entries.select_related("contest__day", "match").order_by("contest__day")
    ]


def days_before(day: int, limit: int) -> list[Day]:
    return list(Day.objects.filter(number__lt=day).order_by("-number")[:limit])
