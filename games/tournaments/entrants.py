"""Who is in a tournament. What the organiser does to someone is kept with their place in the club, and so lasts."""

from django.db.models import F, QuerySet

from games import clock
from games.clubs import members
from games.contests import entering
from games.matches.terms import Terms
from games.models import Entry, Hand, Hole, Match, Member, Player, Seat, Tournament
from games.models.locks import lock_matches
from games.protocol.refusals import Cause, Refused
from games.protocol.table import Ending
from games.rules.deal import COLUMN_CARDS
from games.tournaments.changes import changing
from games.ways import TOURNAMENT

MAX_ENTRANTS = 500


def entry_of(tournament: Tournament, player_id: int | None) -> Entry | None:
    return _entries(tournament).filter(player=player_id).select_related("match").first()


def removed_from(tournament: Tournament) -> QuerySet[Member]:
    return Member.objects.filter(club=tournament.club_id, was_expelled=True)


def require_room(tournament: Tournament, player_id: int | None) -> None:
    if removed_from(tournament).filter(player=player_id).exists():
        raise Refused(Cause.REMOVED)
    if tournament.finished_at is not None:
        raise Refused(Cause.TOURNAMENT_OVER)
    if not tournament.is_entry_open:
        raise Refused(Cause.ENTRY_CLOSED)
    if _entries(tournament).count() >= MAX_ENTRANTS:
        raise Refused(Cause.FIELD_FULL, most=MAX_ENTRANTS)


def enter(tournament: Tournament, player: Player) -> Entry:
    """The player's one entry, which is made if they have none."""
    with changing(tournament) as tournament:
        if entry := entry_of(tournament, player.id):
            return entry
        require_room(tournament, player.id)
        place = members.enrol(tournament.club, player)
        entry = entering.enter(tournament.contest, player, Terms(TOURNAMENT, private=True))
        Seat.objects.filter(match=entry.match_id).update(member=place)  # for the name that they may be given
        if tournament.hole:
            _catch_up(entry.match_id, tournament)
        return entry


def rename(tournament: Tournament, player_id: int, name: str) -> None:
    with changing(tournament):
        Member.objects.filter(club=tournament.club_id, player=player_id).update(given_name=name)


def remove(tournament: Tournament, player_id: int) -> None:
    """Their match goes too, since ending it would show them the open hole's stock. The organiser stays in the club."""
    with changing(tournament) as tournament:
        for place in tournament.club.members.filter(player=player_id, is_owner=False):
            members.depart(place, is_expelled=True)
        theirs = Match.objects.filter(contest=tournament.contest_id, seats__player=player_id, finished_at=None)
        lock_matches(ids := list(theirs.values_list("id", flat=True)))
        Match.objects.filter(id__in=ids).delete()


def let_back_in(tournament: Tournament, player_id: int) -> None:
    with changing(tournament):
        removed_from(tournament).filter(player=player_id).update(was_expelled=False, must_knock=False)


def set_entry(tournament: Tournament, *, is_open: bool) -> None:
    with changing(tournament) as tournament:
        tournament.is_entry_open = is_open


def _entries(tournament: Tournament) -> QuerySet[Entry]:
    return Entry.objects.filter(contest=tournament.contest_id)


def _catch_up(match_id: int, tournament: Tournament) -> None:
    """A latecomer has missed the holes that have closed, and has what is left of an open one."""
    now, missed = clock.now(), tournament.hole - (tournament.ends_at is not None)
    holes = Hole.objects.filter(match=match_id)
    holes.filter(number__lte=missed).update(starts_at=now, ends_at=now, settled_at=now)
    holes.filter(number__gt=missed, number=tournament.hole).update(
        starts_at=tournament.started_at, ends_at=tournament.ends_at
    )
    Hand.objects.filter(hole__in=holes.filter(number__lte=missed)).update(
        ended_at=now, ending=Ending.TIME, score=COLUMN_CARDS, time_ms=0, longest_run=0
    )
    Seat.objects.filter(match=match_id).update(total=missed * COLUMN_CARDS, total_ms=missed * tournament.seconds * 1000)
    Match.objects.filter(id=match_id).update(hole_number=tournament.hole, begun_at=now, revision=F("revision") + 1)
