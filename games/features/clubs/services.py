"""What members and the owner can do to a club, and what becomes of a player's places."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.clubs import members
from games.matches.changes import changing
from games.matches.door import refresh_knocks
from games.matches.finding import last_two_in
from games.models import Club, Member, Player, Seat
from games.models.locks import lock_club
from games.protocol.refusals import Cause, Refused
from games.tournaments import entrants


def rename(club: Club, player: Player, name: str) -> None:
    with _as_owner(club, player):
        Club.objects.filter(id=club.id).update(name=name)


def hand_over(club: Club, player: Player, member_id: int) -> None:
    with _as_owner(club, player):
        if heir := members.members_of(club).filter(id=member_id).first():
            members.make_owner(heir)


def remove(club: Club, player: Player, member_id: int) -> None:
    with _as_owner(club, player):
        if place := members.members_of(club).filter(id=member_id, is_owner=False).first():
            members.depart(place, is_expelled=True)
            _free_the_seat(club, place)
            for tournament in club.tournaments.filter(finished_at=None):
                entrants.remove(tournament, place.player_id)


def leave(club: Club, player: Player) -> None:
    with _changing_members(club):
        club.knocks.filter(player=player).delete()
        if place := members.member(club, player.id):
            members.depart(place)
            _free_the_seat(club, place)


def leave_all(player: Player) -> None:
    for club in _known_to(player):
        leave(club, player)


def bring_places(guest: Player, account: Player) -> None:
    """Where both have a place, the two become one."""
    for club in _known_to(guest):
        with _changing_members(club):
            if not members.member(club, account.id) and not club.knocks.filter(player=account).exists():
                club.knocks.filter(player=guest).update(player=account)
            club.knocks.filter(player=guest).delete()
            kept = members.member(club, account.id) or members.member(club, guest.id)
            club.members.filter(player=guest).update(player=account)
            if kept:
                members.pass_place(club, kept, account)
            _bring_a_new_seat(club, guest, account)


@contextmanager
def _changing_members(club: Club) -> Iterator[None]:
    with transaction.atomic():
        lock_club(club.id)
        yield
    refresh_knocks(club)


@contextmanager
def _as_owner(club: Club, player: Player) -> Iterator[None]:
    with _changing_members(club):
        if not members.members_of(club).filter(player=player, is_owner=True).exists():
            raise Refused(Cause.NOT_THE_OWNER)
        yield


def _free_the_seat(club: Club, place: Member) -> None:
    """A race that has begun is played out."""
    for latest in last_two_in(club)[:1]:
        with changing(latest.id) as change:
            if not change.table.has_begun:
                Seat.objects.filter(match=latest.id, member=place).delete()


def _bring_a_new_seat(club: Club, guest: Player, account: Player) -> None:
    """A lobby may have been opened since the guest's other seats were brought over."""
    for latest in last_two_in(club)[:1]:
        with changing(latest.id) as change:
            seat = guest.seats.filter(match=latest.id)
            if change.table.seat_of(account.id) is None:
                seat.update(player=account)
            elif not change.table.has_begun:
                seat.delete()


def _known_to(player: Player) -> list[Club]:
    clubs = {*player.memberships.values_list("club", flat=True), *player.knocks.values_list("club", flat=True)}
    return list(Club.objects.filter(id__in=clubs).order_by("id"))
