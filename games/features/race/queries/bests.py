"""Find the personal bests that a match set."""

from typing import Any

from django.db.models import QuerySet

from games.matches.access import Visit
from games.models import Hand, Match
from games.models.prepared import prepared


def personal_bests(visit: Visit) -> dict[str, int]:
    """Return the personal bests that this match set, among hands that are on record. A first hand sets none."""
    hands = _hands_in(visit.match, visit.player_id).all()
    figures = {
        "score": min((hand.score for hand in hands), default=None),
        "clear_ms": min((hand.time_ms for hand in hands if hand.score <= 0), default=None),
        "run": max((hand.longest_run for hand in hands), default=None),
    }
    searches = {
        "score": (_scores_as_low, prepared(_earlier)),
        "clear_ms": (_clears_as_quick, prepared(_clears)),
        "run": (_runs_as_long, prepared(_earlier)),
    }
    before = (visit.player_id, visit.match.finished_at)
    # Each search stops at the first hand that was as good, so only a personal best has the whole history read.
    return {
        name: figure
        for name, (as_good, earlier) in searches.items()
        if (figure := figures[name]) is not None and not as_good(*before, figure).exists() and earlier(*before).exists()
    }


def _on_record(player_id: int | None) -> QuerySet[Hand]:
    return Hand.objects.filter(seat__player=player_id, seat__ghost=False, on_record=True)


def _earlier(player_id: int | None, before: int | None) -> QuerySet[Hand]:
    return _on_record(player_id).filter(seat__finished_at__lt=before)


def _clears(player_id: int | None, before: int | None) -> QuerySet[Hand]:
    return _earlier(player_id, before).filter(score__lte=0)


@prepared
def _hands_in(match: Match, player_id: int | None) -> QuerySet[Hand, Any]:
    return _on_record(player_id).filter(seat__match=match).values_list("score", "time_ms", "longest_run", named=True)


@prepared
def _scores_as_low(player_id: int | None, before: int | None, score: int) -> QuerySet[Hand]:
    return _earlier(player_id, before).filter(score__lte=score)


@prepared
def _clears_as_quick(player_id: int | None, before: int | None, time_ms: int) -> QuerySet[Hand]:
    return _clears(player_id, before).filter(time_ms__lte=time_ms)


@prepared
def _runs_as_long(player_id: int | None, before: int | None, run: int) -> QuerySet[Hand]:
    return _earlier(player_id, before).filter(longest_run__gte=run)
