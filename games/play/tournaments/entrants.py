"""Enter, rename and remove entrants. What the organiser does is stored on the membership, and so lasts."""

from django.db.models import F, Max, QuerySet

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import Ending
from games.matches import changes as match_changes
from games.matches.opening import ready_seat
from games.matches.terms import Terms
from games.matches.ways import TOURNAMENT
from games.models import Entry, Hole, Match, Member, Player, Seat, Tournament
from games.models.prepared import prepared
from games.people.members import enrolment, membership
from games.people.members.namesakes import renumber
from games.play.contests import entering
from games.play.tournaments import settling
from games.play.tournaments.changes import changing
from games.play.tournaments.finding import is_organiser

MAX_ENTRANTS = 500


def entries_in(tournament: Tournament) -> QuerySet[Entry]:
    """Return the entries of those who are in a tournament, which leaves out anyone who has been removed."""
    return _entries(tournament.contest_id)


def entry_of(tournament: Tournament, player_id: int | None) -> Entry | None:
    return _entries_by(player_id, tournament.contest_id).first()


def removed_from(tournament: Tournament) -> QuerySet[Member]:
    return membership.expelled_from(tournament.club_id).filter(player__is_deleted=False)


def require_room(tournament: Tournament, player_id: int | None) -> None:
    if player_id and removed_from(tournament).filter(player=player_id).exists():
        raise Refused(Cause.REMOVED)
    if tournament.finished_at is not None:
        raise Refused(Cause.TOURNAMENT_OVER)
    if not tournament.is_entry_open and not is_organiser(tournament.club, player_id):
        raise Refused(Cause.ENTRY_CLOSED)
    _require_a_vacancy(tournament)


def enter(tournament: Tournament, player: Player) -> Entry:
    """Return the player's one entry, which is made if they have none. One who was removed has their hands back."""
    with changing(tournament) as tournament:
        if entry := entry_of(tournament, player.id):
            return entry
        require_room(tournament, player.id)
        member = enrolment.enrol(tournament.club, player)
        if entry := _withdrawn_entry(tournament, player.id):
            _set_withdrawn(entry, is_withdrawn=False)
            return entry
        entry = entering.enter(tournament.contest, ready_seat(player), Terms(TOURNAMENT, private=True))
        Seat.objects.filter(match=entry.match_id).update(member=member)
        if tournament.hole:
            _join_late(entry.match_id, tournament)
        return entry


def rename(tournament: Tournament, player_id: int, name: str) -> None:
    """Give a member a name. If another has it already, it is this one who gets a number."""
    with changing(tournament) as tournament:
        if member := tournament.club.members.filter(player=player_id, player__is_deleted=False).first():
            Member.objects.filter(id=member.id).update(given_name=name)
            renumber(tournament.club, member.id)


def remove(tournament: Tournament, player_id: int) -> None:
    """Expel a player from the club, unless they organise it, and withdraw their entry if the tournament goes on.

    Nothing is deleted, and their hand is left open, since ending it would show them the stock.
    """
    with changing(tournament) as tournament:
        for member in tournament.club.members.filter(player=player_id, is_owner=False):
            enrolment.end(member, is_expelled=True)
        if tournament.finished_at is None and (entry := entry_of(tournament, player_id)):
            _set_withdrawn(entry, is_withdrawn=True)


def let_back_in(tournament: Tournament, player_id: int) -> bool:
    """Undo a removal, and say whether that put the player back in this tournament, with the hands that they had."""
    with changing(tournament) as tournament:
        member = removed_from(tournament).filter(player=player_id).first()
        if member is None:
            raise Refused(Cause.NOT_REMOVED)
        entry = _withdrawn_entry(tournament, player_id) if tournament.finished_at is None else None
        if entry:
            _require_a_vacancy(tournament)
            _set_withdrawn(entry, is_withdrawn=False)
        enrolment.set_status(Member.objects.filter(id=member.id), Member.Status.LEFT)
        if member.player.is_active:  # A blocked player, or a guest who has signed in, only has their hands back.
            enrolment.enrol(tournament.club, member.player)
        return entry is not None


def set_entry_open(tournament: Tournament, *, is_open: bool) -> None:
    with changing(tournament) as tournament:
        tournament.is_entry_open = is_open


def _require_a_vacancy(tournament: Tournament) -> None:
    if entries_in(tournament).count() >= MAX_ENTRANTS:
        raise Refused(Cause.FIELD_FULL, most=MAX_ENTRANTS)


def _withdrawn_entry(tournament: Tournament, player_id: int) -> Entry | None:
    return Entry.objects.filter(contest=tournament.contest_id, player=player_id, match__is_withdrawn=True).first()


def _entries(contest_id: int) -> QuerySet[Entry]:
    return Entry.objects.filter(contest=contest_id, match__is_withdrawn=False)


@prepared
def _entries_by(player_id: int | None, contest_id: int) -> QuerySet[Entry]:
    return _entries(contest_id).filter(player=player_id).select_related("match")


def _set_withdrawn(entry: Entry, *, is_withdrawn: bool) -> None:
    with match_changes.changing(entry.match_id):
        Match.objects.filter(id=entry.match_id).update(is_withdrawn=is_withdrawn)
        Entry.objects.filter(id=entry.id).update(admitted_at=clock.now())


def _join_late(match_id: int, tournament: Tournament) -> None:
    """Score the holes that a latecomer has missed, and give them what is left of an open one."""
    now, last_missed = clock.now(), tournament.hole - (tournament.ends_at is not None)
    holes = Hole.objects.filter(match=match_id)
    missed = holes.filter(number__lte=last_missed)
    missed.update(starts_at=now, ends_at=now)
    settling.settle_holes(tournament, missed, (now, Ending.TIME), now)
    everyones = Hole.objects.filter(match__contest=tournament.contest_id, number=tournament.hole)
    holes.filter(number__gt=last_missed, number=tournament.hole).update(
        starts_at=tournament.started_at,
        ends_at=tournament.ends_at,
        resumes_at=everyones.aggregate(latest=Max("resumes_at", default=0))["latest"],
    )
    Entry.objects.filter(match=match_id).update(admitted_at=now)
    Match.objects.filter(id=match_id).update(hole_number=tournament.hole, begun_at=now, revision=F("revision") + 1)
