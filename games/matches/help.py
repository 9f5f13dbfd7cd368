"""Help is for the ways that allow it, and takes a hand off the record."""

from games.matches.changes import changing
from games.matches.moves import require_racing
from games.models import Hand
from games.protocol.refusals import Cause, Refused
from games.protocol.table import Seat, Table


def take_help(match_id: int, player_id: int, hole: int) -> Seat:
    """Before any help is given. Gives the player's seat."""
    with changing(match_id) as change:
        seat = seat_to_help(change.table, player_id)
        require_racing(change.table, hole, change.now)
        Hand.objects.filter(id=seat.hand.id).update(aided=True)
    return seat


def seat_to_help(table: Table, player_id: int) -> Seat:
    seat = table.own_seat(player_id)
    if not table.allows.help:
        raise Refused(Cause.NO_HELP)
    return seat
