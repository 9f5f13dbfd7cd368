"""A player's finished matches and their rivals. A private match shows only to a player who was in it."""

from dataclasses import dataclass

from django.db.models import Count, Exists, F, OuterRef, Prefetch, Q, QuerySet

from games.features.profiles.queries.figures import Selection
from games.models import Hand, Player, Seat
from games.protocol.table import Ending

PAGE = 20
RIVALS = 10


@dataclass(frozen=True)
class Record:
    rival: Player
    ahead: int
    level: int
    behind: int


def page(selection: Selection, number: int, *, own: bool) -> tuple[list[Seat], bool]:
    """The newest first, and whether there are more. A hand that was restarted, or a lesson left, is not history."""
    left_lesson = ~Q(match__lesson="") & Exists(Hand.objects.filter(seat=OuterRef("id"), ending=Ending.EXPIRED))
    # Not IS NULL, for which SQLite would go through the column's index, and so through every match on the site.
    restarted = Q(match__replaced_by__gt=0)
    played = _visible(selection, own).exclude(restarted).exclude(left_lesson)
    newest = played.order_by("-match__finished_at", "-match")
    ids = list(newest.values_list("id", flat=True)[(number - 1) * PAGE : number * PAGE + 1])
    everyone = Prefetch("match__seats", Seat.objects.select_related("player").order_by("place"))
    seats = Seat.objects.select_related("match").prefetch_related(everyone).in_bulk(ids[:PAGE])
    return [seats[each] for each in ids[:PAGE] if each in seats], len(ids) > PAGE


def records(selection: Selection, *, own: bool) -> list[Record]:
    """Against the rivals met most often, on deals that nobody chose. To be ahead of a bot is to beat all its seats."""
    theirs = F("match__seats__place")
    tallies = (
        _visible(selection, own)
        .filter(match__chosen=False)
        .values("match__seats__player")
        .annotate(
            met=Count("id", distinct=True),
            not_ahead=Count("id", distinct=True, filter=Q(place__gte=theirs)),
            behind=Count("id", distinct=True, filter=Q(place__gt=theirs)),
        )
        .order_by("-met", "match__seats__player")
        .values_list("match__seats__player", "met", "not_ahead", "behind")
    )
    rows = [row for row in tallies[: RIVALS + 1] if row[0] != selection.player.id][:RIVALS]
    rivals = Player.objects.in_bulk([row[0] for row in rows])
    return [
        Record(rivals[rival], met - not_ahead, not_ahead - behind, behind) for rival, met, not_ahead, behind in rows
    ]


def _visible(selection: Selection, own: bool) -> QuerySet[Seat]:
    return selection.seats() if own else selection.seats().filter(match__private=False)
