"""Let members leave a club, and its owner rename it, renew its invitation, pass it on or remove a member."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.core.protocol.codes import new_code
from games.core.protocol.refusals import Cause, Refused
from games.matches.changes import changing
from games.matches.finding import last_two_in
from games.models import Club, Member, Player, Seat
from games.models.locks import lock_club
from games.people.members import enrolment, membership, ownership
from games.play.clubs.admission import refresh_knocks
from games.play.clubs.vouching import give_back_places
from games.play.tournaments import entrants


def rename(club: Club, player: Player, name: str) -> None:
    with _as_owner(club, player):
        Club.objects.filter(id=club.id).update(name=name)


def renew_invitation(club: Club, player: Player) -> None:
    """Give the club a new invitation. The old one leads nowhere from then on, and every member stays."""
    with _as_owner(club, player):
        Club.objects.filter(id=club.id).update(invitation=new_code())


def hand_over(club: Club, player: Player, member_id: int) -> None:
    with _as_owner(club, player):
        if new_owner := membership.members_of(club).filter(id=member_id, player__is_active=True).first():
            ownership.make_owner(new_owner)


def remove(club: Club, player: Player, member_id: int) -> None:
    with _as_owner(club, player):
        if member := membership.members_of(club).filter(id=member_id, is_owner=False).first():
            _free_the_seat(club, member)
            enrolment.end(member, is_expelled=True)
            give_back_places(club.members.filter(id=member.id))
            for tournament in club.tournaments.filter(finished_at=None):
                entrants.remove(tournament, member.player_id)


def leave(club: Club, player: Player) -> None:
    with _changing_members(club):
        club.knocks.filter(player=player).delete()
        if member := membership.find(club, player.id):
            _free_the_seat(club, member)
            enrolment.end(member)


@contextmanager
def _changing_members(club: Club) -> Iterator[None]:
    with transaction.atomic():
        lock_club(club.id)
        yield
    refresh_knocks(club)


@contextmanager
def _as_owner(club: Club, player: Player) -> Iterator[None]:
    with _changing_members(club):
        if not membership.members_of(club).filter(player=player, is_owner=True).exists():
            raise Refused(Cause.NOT_THE_OWNER)
        yield


def _free_the_seat(club: Club, member: Member) -> None:
    """Free the seat that a member who is going has in the lobby. A race that has begun is played out."""
    for latest in last_two_in(club)[:1]:
        with changing(latest.id) as change:
            if not change.table.has_begun:
                Seat.objects.filter(match=latest.id, member=member).delete()
