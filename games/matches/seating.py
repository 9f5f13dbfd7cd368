"""Who gets which seat, and the frame around a change to that."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.matches.changes import Change, changing
from games.matches.opening import add_seat
from games.members import standings
from games.models import Club, Match, Player, Seat
from games.models.locks import lock_club
from games.protocol.refusals import Cause, Refused
from games.protocol.table import Table


@contextmanager
def changing_seats(match_id: int) -> Iterator[tuple[Change, Club | None]]:
    """As `changing`, and under the lock of the match's club, if it has one."""
    with transaction.atomic():
        club_id = Match.objects.values_list("club", flat=True).get(id=match_id)
        club = lock_club(club_id) if club_id else None
        if club:
            standings.bring_up_to_date(club)
        with changing(match_id) as change:
            yield change, club


def free_seat(table: Table, player: Player | None, most: int) -> int:
    """The seat that this player would get, if there may be `most`. None is a visitor who is nobody yet."""
    if table.has_begun:
        raise Refused(Cause.BEGUN)
    free = set(range(most)) - {seat.number for seat in table.seats}
    given_up = None if free or (player and player.is_bot) else _unclaimed_seat(table)
    if not free and given_up is None:
        raise Refused(Cause.FULL)
    if not table.allows.inviting:
        raise Refused(Cause.SEATS_STAY)
    if table.rated and (player is None or player.is_guest):
        raise Refused(Cause.ACCOUNT_NEEDED)
    return min(free) if given_up is None else given_up


def take_seat(table: Table, club: Club | None, player: Player, most: int) -> None:
    """Within `changing_seats`."""
    number = free_seat(table, player, most)
    Seat.objects.filter(match=table.id, number=number).delete()
    add_seat(table.id, Seat(number=number, player=player, ghost=player.is_bot), club)
    if number >= table.size:
        Match.objects.filter(id=table.id).update(size=number + 1)


def _unclaimed_seat(table: Table) -> int | None:
    """At a club's full table, the seat of whoever has been away longest goes to a person who has come."""
    if table.previous_id is None or not table.allows.inviting:
        return None
    away = [seat for seat in table.absent if not seat.ready]
    return min(away, key=lambda seat: (seat.away_since, -seat.id)).number if away else None
