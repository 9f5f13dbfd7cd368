"""Take a seat, give it up, and get a race going."""

from games.models import Player, Seat
from games.protocol.inbound import Refused
from games.protocol.table import Phase, Table
from games.services.changes import changing
from games.services.holes import begin
from games.services.matches import add_seat
from games.services.moves import own_seat


def free_seat(table: Table, player: Player | None) -> int:
    """The seat that this player would get; None is a visitor who is nobody yet."""
    if table.has_begun:
        raise Refused("begun", "This race has already begun.")
    taken = {seat.number for seat in table.seats}
    if len(taken) >= table.size:
        raise Refused("full", "Every seat in this race is taken.")
    if table.rated and (player is None or player.is_guest):
        raise Refused("account_needed", "A rated race is for players with an account.")
    return min(set(range(table.size)) - taken)


def join(match_id: int, player: Player) -> None:
    with changing(match_id) as change:
        if change.table.seat_of(player.id) is None:
            add_seat(match_id, Seat(number=free_seat(change.table, player), player=player))


def ready(match_id: int, player_id: int) -> None:
    with changing(match_id) as change:
        seat = own_seat(change.table, player_id)
        if change.table.phase(change.now) is Phase.LOBBY:
            Seat.objects.filter(id=seat.id).update(ready=True)


def start(match_id: int, player_id: int) -> None:
    """Begin without waiting for the empty seats."""
    with changing(match_id) as change:
        table = change.table
        host = own_seat(table, player_id)
        if host != table.host:
            raise Refused("not_host", "Only the host can start the race.")
        if table.has_begun:
            return
        # Someone whose seat was only kept for them has not agreed to race at all, and a rating is nobody's to stake.
        for seat in table.seats:
            if seat != host and not seat.ready and (table.reserved or table.rated or seat.ghost):
                raise Refused("not_ready", f"{seat.name} is not ready yet.")
        for seat in table.absent:
            if seat != host:
                raise Refused("not_ready", f"{seat.name} is away. Wait for them, or free their seat.")
        Seat.objects.filter(id=host.id).update(ready=True)
        begin(table, change.now)


def leave(match_id: int, player_id: int, number: int) -> None:
    """Free one's own seat or, as the host, another's."""
    with changing(match_id) as change:
        table = change.table
        asker = own_seat(table, player_id)
        if number != asker.number and asker != table.host:
            raise Refused("not_host", "Only the host can free another player's seat.")
        if table.has_begun:
            raise Refused("begun", "This race has already begun.")
        Seat.objects.filter(match=match_id, number=number).delete()
