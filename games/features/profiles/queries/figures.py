"""A player's figures. They cover finished matches, and only hands that are on record."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.matches import access
from games.models import Hand, Player, Seat
from games.ways import SCOPES
from games.ways.way import Scope

PODIUM_FIELD = 4  # in a smaller race everyone is in the first three


class Selection(NamedTuple):
    player: Player
    scope: Scope
    rule: str | None = None
    since: int = 0

    def seats(self) -> QuerySet[Seat]:
        """One in each match. A bot can fill several, and is then known by its best."""
        seats = Seat.objects.filter(**self.conditions())
        if not self.player.is_bot:
            return seats
        ahead = Q(place__lt=OuterRef("place")) | Q(place=OuterRef("place"), id__lt=OuterRef("id"))
        return seats.exclude(Exists(Seat.objects.filter(ahead, match=OuterRef("match"), player=self.player)))

    def conditions(self, path: str = "") -> dict[str, Any]:
        """`path` leads to the seat. A person's ghost is only the echo of a hand that they played elsewhere."""
        conditions = {
            "player": self.player,
            "ghost": self.player.is_bot,
            "match__scope": self.scope.name,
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
    best_rounds: dict[int, int]  # by the number of holes
    spread: Counter[int]


class _Row(NamedTuple):
    finished_at: int
    match: int
    place: int
    seat: int
    size: int
    anyone_behind: bool
    holes: int
    score: int
    time_ms: int
    run: int
    best: int


_COLUMNS = ["seat__match__finished_at", "seat__match", "seat__place", "seat", "seat__match__size", "anyone_behind"]
_COLUMNS += ["seat__match__hole_count", "score", "time_ms", "longest_run", "hole__best"]


def figures(selection: Selection) -> Figures:
    stored = Hand.objects.filter(on_record=True, **selection.conditions("seat__"))
    behind = Exists(Seat.objects.filter(match=OuterRef("seat__match"), place__gt=1))
    hands = sorted(map(_Row._make, stored.annotate(anyone_behind=behind).values_list(*_COLUMNS)))
    seats = [list(rows) for _, rows in groupby(hands, key=lambda hand: hand.seat)]
    matches = [next(best_first) for _, best_first in groupby(seats, key=lambda seat: seat[0].match)]
    won = [match[0].place == 1 and match[0].anyone_behind for match in matches]
    streaks = [len(list(run)) if has_won else 0 for has_won, run in groupby(won)] or [0]
    big = [match[0].place for match in matches if match[0].size >= PODIUM_FIELD]
    scores = [hand.score for hand in hands]
    clear_times = [hand.time_ms for hand in hands if hand.score <= 0]
    rounds = [(len(seat), sum(hand.score for hand in seat)) for seat in seats if 1 < len(seat) == seat[0].holes]
    sealed = access.sealed_attempts(selection.player.id)
    dropped = [hand.score - hand.best for hand in hands if hand.match not in sealed]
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
        longest_run=max((hand.run for hand in hands), default=None),
        winnable=sum(hand.best <= 0 for hand in hands),
        mean_dropped=fmean(dropped) if dropped else None,
        best_rounds={holes: min(totals)[1] for holes, totals in groupby(sorted(rounds), key=lambda each: each[0])},
        spread=Counter(scores),
    )


def scopes_played(player: Player) -> list[Scope]:
    seats = player.seats.filter(ghost=player.is_bot, place__isnull=False)
    played = set(seats.values_list("match__scope", flat=True).distinct())
    return [scope for scope in SCOPES.values() if scope.name in played]


def ratings(player: Player) -> list[tuple[int, int]]:
    """When each rated race ended, and the rating after it."""
    seats: Any = player.seats.filter(rating__isnull=False)
    return list(seats.order_by("match__finished_at", "match").values_list("match__finished_at", "rating"))
