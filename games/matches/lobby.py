"""Take a seat, give it up, and get a race going."""

from games.matches.changes import changing
from games.matches.holes import begin
from games.matches.opening import add_seat
from games.matches.tables import read_table
from games.models import Player, Seat
from games.protocol.refusals import Ground, Refused
from games.protocol.table import Phase, Table


def free_seat(table: Table, player: Player | None) -> int:
    """The seat that this player would get; None is a visitor who is nobody yet."""
    if table.has_begun:
        raise Refused(Ground.BEGUN)
    taken = {seat.number for seat in table.seats}
    if len(taken) >= table.size:
        raise Refused(Ground.FULL)
    if table.rated and (player is None or player.is_guest):
        raise Refused(Ground.ACCOUNT_NEEDED)
    return min(set(range(table.size)) - taken)


def require_room(match_id: int, player: Player | None) -> None:
    free_seat(read_table(match_id), player)


def join(match_id: int, player: Player) -> None:
    with changing(match_id) as change:
        if change.table.seat_of(player.id) is None:
            add_seat(match_id, Seat(number=free_seat(change.table, player), player=player))


def ready(match_id: int, player_id: int) -> None:
    with changing(match_id) as change:
        seat = change.table.own_seat(player_id)
        if change.table.phase(change.now) is Phase.LOBBY:
            Seat.objects.filter(id=seat.id).update(ready=True)


def start(match_id: int, player_id: int) -> None:
    """Begin without waiting for the empty seats."""
    with changing(match_id) as change:
        table = change.table
        host = table.own_seat(player_id)
        if host != table.host:
            raise Refused(Ground.HOST_STARTS)
        if table.has_begun:
            return
        # Someone whose seat was only kept for them has not agreed to race at all, and a rating is nobody's to stake.
        for seat in table.seats:
            if seat != host and not seat.ready and (table.reserved or table.rated or seat.ghost):
                raise Refused(Ground.NOT_READY, name=seat.name)
        for seat in table.absent:
            if seat != host:
                raise Refused(Ground.AWAY, name=seat.name)
        Seat.objects.filter(id=host.id).update(ready=True)
        begin(table, change.now)


def leave(match_id: int, player_id: int, number: int) -> None:
    """Free one's own seat or, as the host, another's."""
    with changing(match_id) as change:
        table = change.table
        asker = table.own_seat(player_id)
        if number != asker.number and asker != table.host:
            raise Refused(Ground.HOST_FREES_SEATS)
        if table.has_begun:
            raise Refused(Ground.BEGUN)
        if not table.allows.leaving:
            raise Refused(Ground.SEAT_STAYS)
        Seat.objects.filter(match=match_id, number=number).delete()
