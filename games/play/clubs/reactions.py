"""Friends on a race's result and in the next race's lobby are one company, so each get the others' reactions."""

from games.core import clock
from games.core.protocol.inbound import Phrase
from games.core.protocol.outbound import Reaction, encode
from games.core.protocol.table import Seat, Table
from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import Broadcast, match_topic
from games.matches.finding import last_two_in
from games.matches.tables import read_table
from games.models import Club


def has_a_neighbour(table: Table) -> bool:
    """Say whether a table is a club's result, or the lobby that follows one."""
    is_a_later_lobby = table.previous_id is not None and not table.has_begun
    return table.club_id is not None and (is_a_later_lobby or table.finished_at is not None)


def pass_on(match_id: int, sender: Seat, phrase: Phrase) -> None:
    """Send a racer's reaction from the club's lobby to its last result, or from that result to the lobby."""
    tables = [read_table(match.id) for match in last_two_in(Club.objects.get(matches=match_id))]
    own = next((table for table in tables if table.id == match_id), None)
    if own is None or tables[0].has_begun or not sender.may_invite:
        return
    for table in tables:
        if table is not own:
            seat = table.seat_of(sender.player_id)
            reaction = Reaction(seat.number, phrase) if seat else Reaction(None, phrase, own.nametag(sender, None).name)
            bus.publish(Broadcast(match_topic(table.id), encode(reaction, clock.now())), table.audiences)
