"""A member vouches that someone who knocks is a guest whose browser is lost. The caller holds the club's lock."""

from django.db.models import QuerySet

from games.core.protocol.refusals import Cause, Refused
from games.matches.changes import changing
from games.matches.finding import last_two_in
from games.matches.seating import refresh_standings_in_the_lobby, take_away
from games.matches.tables import read_tables
from games.models import Club, Member, Player, Seat
from games.models.locks import lock_matches
from games.people.members import claims, continuing, enrolment, membership
from games.play.turns.finding import open_attempts_by


def vouch(club: Club, member_id: int, newcomer: Player, friend: Member) -> Member:
    """Have the club read a newcomer as the continuation of a guest, and return the newcomer's membership."""
    member = membership.members_of(club).filter(id=member_id, player__username=None, player__is_active=True).first()
    if member is None or member.player_id in (newcomer.id, friend.player_id):
        raise Refused(Cause.NO_SUCH_PLACE)
    races = [match.id for match in last_two_in(club)]
    for table in read_tables([*races, *open_attempts_by(member).values_list("match", flat=True)]):
        if member.player_id in table.connected_players:
            raise Refused(Cause.PLACE_IN_USE, name=member.nametag.name)

    lock_matches(races[:1])
    successor = enrolment.enrol(club, newcomer)
    member.refresh_from_db()
    continuing.begin(club, member, successor)
    claims.ask_about_those_held_by(successor)
    with changing(races[0]) as change:
        kept = Seat.objects.filter(match=races[0], member=member).first()
        if kept and not change.table.has_begun and change.table.seat_of(newcomer.id):
            take_away(kept)
        elif kept and not change.table.has_begun:
            kept.delete()  # The newcomer is about to take it.
    refresh_standings_in_the_lobby(club)
    return successor


def give_back_places(holders: QuerySet[Member]) -> None:
    """Let those whom some members continue stand for themselves again, as those members are put out of the club."""
    for member in Member.objects.filter(continued_by__in=holders).select_related("club"):
        continuing.take_back(member.club, member)
        refresh_standings_in_the_lobby(member.club)
