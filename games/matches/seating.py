"""Decide who gets which seat, and take the locks for a change of seats."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import MAX_SEATS, Table
from games.matches.changes import Change, changing
from games.matches.finding import latest_in
from games.matches.opening import add_seat
from games.models import Club, Match, Member, Player, Seat
from games.models.locks import lock_club
from games.people.members import standings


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


def available_seat(table: Table, player: Player | None, *, is_let_in: bool = False) -> int:
    """Return the number of the seat that a player would get, or raise `Refused`.

    `player` is None for an anonymous visitor. For one who was invited or let in, even a first lobby makes room.
    """
    if table.has_begun:
        raise Refused(Cause.BEGUN)
    makes_room = table.allows.inviting and (is_let_in or table.previous_id is not None)
    free = set(range(MAX_SEATS if makes_room else table.size)) - {seat.number for seat in table.seats}
    given_up = _unclaimed_seat(table) if makes_room and not free and not (player and player.is_bot) else None
    if not free and given_up is None:
        raise Refused(Cause.FULL)
    if not table.allows.inviting:
        raise Refused(Cause.SEATS_STAY)
    if table.rated and (player is None or player.is_guest):
        raise Refused(Cause.ACCOUNT_NEEDED)
    return min(free) if given_up is None else given_up


def take_seat(table: Table, club: Club | None, player: Player, *, is_let_in: bool = False) -> None:
    """Seat a player, or raise `Refused`. Call this within `changing_seats`."""
    number = available_seat(table, player, is_let_in=is_let_in)
    Seat.objects.filter(match=table.id, number=number).delete()
    add_seat(table.id, Seat(number=number, player=player, ghost=player.is_bot), club)
    if number >= table.size:
        Match.objects.filter(id=table.id).update(size=number + 1)


def take_away(seat: Seat) -> None:
    """Remove a second seat of one person from a lobby, which then waits for one fewer. The caller holds its lock."""
    seat.delete()
    close_gaps(seat.match_id)
    Match.objects.filter(id=seat.match_id, size__gt=2).update(size=F("size") - 1)


def close_gaps(match_id: int) -> list[Seat]:
    """Number a lobby's seats from 0 with no gaps, and return them."""
    seats = list(Seat.objects.filter(match=match_id).order_by("number"))
    for number, seat in enumerate(seats):
        if seat.number != number:
            seat.number = number
            seat.save(update_fields=["number"])
    return seats


def refresh_standings_in_the_lobby(club: Club) -> None:
    """Give the seats of a club's open lobby the wins and head starts that their members now have."""
    with changing_seats(latest_in(club).id) as (change, _):
        if not change.table.has_begun:
            for member in Member.objects.filter(seats__match=change.table.id).defer("pairs"):
                totals = standings.totals_of(member)
                member.seats.filter(match=change.table.id).update(wins=totals.wins, head_start=totals.head_start)


def _unclaimed_seat(table: Table) -> int | None:
    """Return the number of the seat of whoever has been away longest and is not ready, or None."""
    away = [seat for seat in table.absent if not seat.ready]
    return min(away, key=lambda seat: (seat.away_since, -seat.id)).number if away else None
