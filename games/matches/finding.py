"""Find matches: by a code, a club or a player, or among those that strangers may come across."""

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery

from games.core.protocol.table import MAX_SEATS
from games.matches.ways import TOURNAMENT, WAYS
from games.models import Club, Match, Player, Seat, Turn
from games.models.match import live_races, named_seats, unfinished_seats
from games.models.prepared import prepared

_LISTED = [way.name for way in WAYS.values() if way.is_listed]


def find_match(code: str) -> Match | None:
    return _with_the_code(code).first()


def last_two_in(club: Club) -> list[Match]:
    """Return a club's latest live race, and then the one before."""
    return _last_in(club, 2)


def latest_in(club: Club) -> Match:
    """Return a club's latest live race, which may be a lobby."""
    if races := _last_in(club, 1):
        return races[0]
    raise Match.DoesNotExist


def _last_in(club: Club, count: int) -> list[Match]:
    races = _live_races(club).all(count)
    for race in races:
        race.club = club
    return races


def unfinished(player: Player) -> list[Match]:
    """Return the newest of the matches that a player is in the middle of.

    It leaves out lessons, which people drop once learnt, and what another place leads to: a hole of the course, a turn,
    and the lobby of a club or a tournament that is in the list of clubs.
    """
    return _unfinished(player).all(3)


def due(now: int) -> list[int]:
    return list(Match.objects.filter(due_at__lte=now).order_by("due_at").values_list("id", flat=True)[:200])


def listed() -> QuerySet[Match]:
    """Return the matches that anyone may find without a link."""
    # PostgreSQL would turn NOT EXISTS into a join, and read every seat whenever it expected many names to be flagged.
    flagged = Subquery(_flagged_seats("id").values("id")[:1])
    return Match.objects.alias(flagged=flagged).filter(flagged=None, private=False, kind__in=_LISTED)


def has_a_flagged_name(match_id: str, but: Player | None = None) -> Exists:
    """Return a condition for a query, whose field named `match_id` holds the id of the match."""
    return Exists(_flagged_seats(match_id, but))


def _flagged_seats(match_id: str, but: Player | None = None) -> QuerySet[Seat]:
    seats = Seat.objects.filter(match=OuterRef(match_id)).exclude(player=but)
    return seats.filter(Q(player__is_flagged=True) | Q(member__player__is_flagged=True))


def with_first_seats(path: str = "seats") -> "Prefetch[str]":
    """Read a finished match's seats by place into `first_seats`, but no more than a table has. A turn can have 500."""
    return Prefetch(path, named_seats().order_by("place", "number")[:MAX_SEATS], to_attr="first_seats")


@prepared
def _with_the_code(code: str) -> QuerySet[Match]:
    return Match.objects.filter(code=code).select_related("contest", "club")


@prepared
def _live_races(club: Club) -> QuerySet[Match]:
    return live_races().filter(club=club).order_by("-id")


@prepared
def _unfinished(player: Player) -> QuerySet[Match]:
    own = live_races().filter(id__in=unfinished_seats(player).values("match"))
    is_listed = Q(club__is_lasting=True) | Exists(Turn.objects.filter(club=OuterRef("club"), due_at__isnull=False))
    begun = own.filter(lesson="", is_withdrawn=False).exclude(is_listed, begun_at=None)
    begun = begun.filter(contest__course_hole=None).exclude(kind=TOURNAMENT.name, begun_at=None)
    return begun.prefetch_related(Prefetch("seats", named_seats())).order_by("-id")
