"""Decide who gets which seat, and take the locks for a change of seats."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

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


def take_away(*seats: Seat) -> None:
    """Remove one person's second seat from each lobby, which then waits for one fewer. The caller holds the locks."""
    match_ids = [seat.match_id for seat in seats]
    Seat.objects.filter(id__in=[seat.id for seat in seats]).delete()
    close_gaps(*match_ids)
    Match.objects.filter(id__in=match_ids, size__gt=2).update(size=F("size") - 1)


def close_gaps(*match_ids: int) -> list[Seat]:
    """Number the seats of each lobby from 0 with no gaps, and return them."""
    seats = list(Seat.objects.filter(match__in=match_ids).order_by("match", "number"))
    moving_to = defaultdict(list)
    for _, of_one_lobby in groupby(seats, key=lambda seat: seat.match_id):
        for number, seat in enumerate(of_one_lobby):
            if seat.number != number:
                seat.number = number
                moving_to[number].append(seat.id)
    for number in sorted(moving_to):  # In this order, each number is free by the time that it is taken.
        Seat.objects.filter(id__in=moving_to[number]).update(number=number)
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
