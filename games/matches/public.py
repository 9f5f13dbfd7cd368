"""What strangers may come across without a link."""

from django.db.models import Exists, OuterRef, QuerySet

from games.models import Match, Player, Seat
from games.ways import WAYS

_LISTED = [way.name for way in WAYS.values() if way.is_listed]


def listed() -> QuerySet[Match]:
    return Match.objects.filter(~has_a_flagged_name("id"), private=False, kind__in=_LISTED)


def has_a_flagged_name(match_id: str, but: Player | None = None) -> Exists:
    """`match_id` is the field of the outer query that holds it."""
    return Exists(Seat.objects.filter(match=OuterRef(match_id), player__is_flagged=True).exclude(player=but))
