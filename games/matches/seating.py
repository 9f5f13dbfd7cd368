"""Decide who gets which seat, and take the locks for a change of seats."""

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
    """Change a match as `changing` does, but first lock its club, if it has one, and update the club's standings."""
    with transaction.atomic():
        club_id = Match.objects.values_list("club", flat=True).get(id=match_id)
        club = lock_club(club_id) if club_id else None
        if club:
            standings.bring_up_to_date(club)
        with changing(match_id) as change:
            yield change, club


def available_seat(table: Table, player: Player | None, most: int) -> int:
    """Give the number of the seat that a player would get at a table of at most `most` seats, or raise `Refused`.

    `player` is None for an anonymous visitor.
    """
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
    """Seat a player, or raise `Refused`. Call this within `changing_seats`."""
    number = available_seat(table, player, most)
    Seat.objects.filter(match=table.id, number=number).delete()
    add_seat(table.id, Seat(number=number, player=player, ghost=player.is_bot), club)
    if number >= table.size:
        Match.objects.filter(id=table.id).update(size=number + 1)


def _unclaimed_seat(table: Table) -> int | None:
    """Give the number of the seat that a newcomer may take over in a club's full lobby, or None.

    It is that of whoever has been away longest and is not ready. A club's first lobby has no such seat.
    """
    if table.previous_id is None or not table.allows.inviting:
        return None
    away = [seat for seat in table.absent if not seat.ready]
    return min(away, key=lambda seat: (seat.away_since, -seat.id)).number if away else None
