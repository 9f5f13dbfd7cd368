"""A player's figures. They cover finished matches, and only hands that are on record."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.models import Hand, Player, Seat
from games.protocol.table import Kind

PODIUM_FIELD = 4  # in a smaller race everyone is in the first three


class Scope(StrEnum):
    RACES = "races"
    BOTS = "bots"
    PRACTICE = "practice"

    @classmethod
    def of(cls, kind: str) -> "Scope":
        return next(scope for scope, kinds in _KINDS.items() if kind in kinds)


_KINDS = {Scope.RACES: [Kind.FRIENDS, Kind.QUICK], Scope.BOTS: [Kind.BOTS], Scope.PRACTICE: [Kind.PRACTICE]}


class Selection(NamedTuple):
    player: Player
    scope: Scope
    rule: str | None = None
    since: int = 0

    def seats(self) -> QuerySet[Seat]:
        return Seat.objects.filter(**self.conditions())

    def conditions(self, path: str = "") -> dict[str, Any]:
        """`path` leads to the seat. A person's ghost is only the echo of a hand that they played elsewhere."""
        conditions = {
            "player": self.player,
            "ghost": self.player.is_bot,
            "match__kind__in": _KINDS[self.scope],
            "match__finished_at__gte": self.since,
            **({"match__rule": self.rule} if self.rule else {}),
        }
        return {path + name: value for name, value in conditions.items()}


@dataclass(frozen=True)
class Figures:
    matches: int
    wins: int
    big_races: int
    podiums: int
    streak: int
    best_streak: int
    hands: int
    clears: int
    mean_score: float | None
    best_score: int | None
    fastest_clear_ms: int | None
    longest_run: int | None
    winnable: int
    mean_dropped: float | None
    spread: Counter[int]


_MATCH = ("seat__match__finished_at", "seat__match", "seat__match__size", "seat__place")


def figures(selection: Selection) -> Figures:
    stored: Any = Hand.objects.filter(on_record=True, **selection.conditions("seat__"))
    rows = list(stored.values_list(*_MATCH, "score", "time_ms", "longest_run", "hole__best"))
    matches = sorted({row[:4] for row in rows})
    won = [place == 1 and size > 1 for _, _, size, place in matches]
    streaks = [len(list(run)) * is_win for is_win, run in groupby(won)] or [0]
    big = [place for _, _, size, place in matches if size >= PODIUM_FIELD]
    scores = [row[4] for row in rows]
    clear_times = [row[5] for row in rows if row[4] <= 0]
    return Figures(
        matches=len(matches),
        wins=sum(won),
        big_races=len(big),
        podiums=sum(place <= 3 for place in big),
        streak=streaks[-1],
        best_streak=max(streaks),
        hands=len(scores),
        clears=len(clear_times),
        mean_score=fmean(scores) if scores else None,
        best_score=min(scores, default=None),
        fastest_clear_ms=min(clear_times, default=None),
        longest_run=max((row[6] for row in rows), default=None),
        winnable=sum(row[7] <= 0 for row in rows),
        mean_dropped=fmean(row[4] - row[7] for row in rows) if rows else None,
        spread=Counter(scores),
    )


def scopes_played(player: Player) -> list[Scope]:
    kinds = player.seats.filter(ghost=player.is_bot, place__isnull=False).values_list("match__kind", flat=True)
    played = {Scope.of(kind) for kind in kinds.distinct()}
    return [scope for scope in Scope if scope in played]


def ratings(player: Player) -> list[tuple[int, int]]:
    """When each rated race ended, and the rating after it."""
    seats: Any = player.seats.filter(rating__isnull=False)
    return list(seats.order_by("match__finished_at", "match").values_list("match__finished_at", "rating"))
