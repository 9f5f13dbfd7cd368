"""List a player's finished matches, either all of them or those against one rival."""

from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery

from games.core.protocol.table import Ending
from games.matches.finding import with_first_seats
from games.matches.ways import SCOPES
from games.models import Hand, Player, Seat
from games.models.match import named_seats
from games.play.careers.selection import Selection

PAGE, MEETINGS = 20, 40
_OF_ITS_TOURNAMENT = {
    "tournament_title": F("match__contest__tournament__title"),
    "entrants": F("match__contest__tournament__entrants"),
}


class Meeting(NamedTuple):
    finished_at: int
    own_place: int
    their_place: int


class Page(NamedTuple):
    seats: list[Seat]
    newer: int | None
    older: int | None


def page(seats: QuerySet[Seat], number: int) -> Page:
    """Return one page of seats, with the numbers of the newer and older pages.

    A hand that was restarted and a lesson that was abandoned are left out.
    """
    left_lesson = ~Q(match__lesson="") & Exists(Hand.objects.filter(seat=OuterRef("id"), ending=Ending.EXPIRED))
    # This avoids IS NULL, for which SQLite would use the column's index, and so read every match on the site.
    restarted = Q(match__replaced_by__gt=0)
    played = seats.exclude(restarted).exclude(left_lesson)
    ids = list(played.values_list("id", flat=True)[(number - 1) * PAGE : number * PAGE + 1])
    marks: dict[str, Any] = {
        "won": Exists(Seat.objects.filter(match=OuterRef("match"), place__gt=1)) & Q(place=1),
        "is_counted": Exists(Hand.objects.filter(seat=OuterRef("id"), on_record=True)),
    }
    with_their_matches = named_seats().select_related("match").annotate(**marks, **_OF_ITS_TOURNAMENT)
    found = with_their_matches.prefetch_related(with_first_seats("match__seats")).in_bulk(ids[:PAGE])
    listed: list[Seat] = [found[each] for each in ids[:PAGE] if each in found]
    return Page(listed, newer=number - 1 or None, older=number + 1 if len(ids) > PAGE else None)


def seats_against(selection: Selection, rival: Player) -> QuerySet[Seat]:
    """Return the player's seats in the races that their head-to-head with a rival counts.

    Those are on deals that nobody chose, and not against a person's ghost.
    """
    with_rivals = [scope.name for scope in SCOPES.values() if scope.has_rivals]
    raced = selection.visible_seats().filter(match__chosen=False, match__scope__in=with_rivals)
    return raced.filter(Exists(Seat.objects.filter(match=OuterRef("match"), player=rival)))


def meetings(seats: QuerySet[Seat], rival: Player) -> list[Meeting]:
    """Return the finishing time and both players' places for the latest races of these seats, the newest first."""
    theirs = Seat.objects.filter(match=OuterRef("match"), player=rival).order_by("place").values("place")[:1]
    rows: Any = seats.annotate(their_place=Subquery(theirs)).values_list("finished_at", "place", "their_place")
    return [Meeting(*row) for row in rows[:MEETINGS]]
