"""The daily deal: its table, its seal, and a player's streak."""

from collections import Counter
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

from django.db.models import Count, Q

from games import clock
from games.models import Day, Entry, Player

LISTED = 50


@dataclass(frozen=True)
class Standings:
    spread: Counter[int]  # of everyone's scores, guests' too
    accounts: list[Entry]

    @property
    def players(self) -> int:
        return self.spread.total()

    def rank(self, score: int | None) -> int | None:
        """By score alone."""
        return None if score is None else 1 + sum(n for other, n in self.spread.items() if other < score)

    @property
    def rows(self) -> list[tuple[int | None, Entry]]:
        return [(self.rank(entry.score), entry) for entry in self.accounts]


def standings(day: Day) -> Standings:
    scored = day.entries.filter(score__isnull=False)
    spread = {score: n for score, n in scored.values_list("score").annotate(Count("score")) if score is not None}
    accounts = scored.filter(player__username__isnull=False, player__is_active=True).select_related("player")
    return Standings(Counter(spread), list(accounts.order_by("score", "id")[:LISTED]))


def streak(player: Player, zone: tzinfo, until: int | None = None) -> int:
    """Days in a row with a result, now or as of a past day. Neither that day nor an open attempt breaks the run."""
    attempts: Any = player.entries.filter(Q(score__isnull=False) | Q(match__finished_at=None), day__isnull=False)
    if until is not None:
        attempts = attempts.filter(day__lte=until)
    days, following = 0, clock.day_of(clock.now(), zone) if until is None else until
    for number, begun_at, score in attempts.order_by("-day").values_list("day", "match__begun_at", "score"):
        # An attempt that was made by another zone's calendar also covers the date on which it fell in this one.
        if max(number, clock.day_of(begun_at, zone)) < following - 1:
            break
        following = number
        if score is not None:
            days += 1
    return days


def is_sealed(match_id: int, sealed_until: int | None, player_id: int | None) -> bool:
    """Another's attempt at a daily deal is closed to whoever may yet play it, or is still playing it."""
    if sealed_until is None:
        return False
    own = attempt_on(Day.ending_at(sealed_until).number, player_id)
    if own is None:
        return clock.now() < sealed_until
    return own.match.finished_at is None and own.match_id != match_id


def attempt_on(day: int, player_id: int | None) -> Entry | None:
    return Entry.objects.filter(day=day, player=player_id or 0).select_related("match").first()


def open_attempts(player: Player) -> list[Entry]:
    entries = player.entries.filter(day__isnull=False, match__finished_at=None)
    return list(entries.select_related("day", "match").order_by("day"))


def days_before(day: int, limit: int) -> list[Day]:
    return list(Day.objects.filter(number__lt=day).order_by("-number")[:limit])
