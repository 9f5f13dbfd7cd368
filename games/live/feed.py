"""A feed is the sockets that see a match from the same seat, or from none. Each message is made once for them all."""

from collections.abc import Iterator
from typing import Protocol

from msgspec.structs import replace

from games.protocol import outbound
from games.protocol.deadlines import stalled_at
from games.protocol.outbound import Close, Message
from games.protocol.sight import Sight, sight
from games.protocol.table import Seat, Table
from games.queries.sessions import Identity


class Socket(Protocol):
    player_id: int | None
    identity: Identity | None

    async def deliver(self, text: str) -> None: ...

    async def dismiss(self, code: Close) -> None: ...


class Feed:
    __slots__ = ("_hole", "_shown", "sockets", "viewer")

    def __init__(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.sockets: set[Socket] = set()
        self._hole = 0
        self._shown: dict[int, tuple[str, int, int, bool, int | None]] = {}  # by hand

    def look(self, table: Table, now: int) -> Sight:
        seen = sight(table, self.viewer, now)
        if not table.blind:
            return seen
        # A racer who finishes may be allowed less of a blind line than they were already sent.
        sent = (self._shown.get(seat.hand.id, ("",))[0] for seat in table.seats)
        return replace(seen, lines=tuple(max(pair, key=len) for pair in zip(seen.lines, sent, strict=True)))

    def changes(self, table: Table, seen: Sight, now: int) -> Iterator[tuple[Seat, Message]]:
        """A `seat` message for each hand that does not look as it did. A hand that is new is left to `state`."""
        if table.hole.id != self._hole:
            self._hole, self._shown = table.hole.id, {}
        for seat, line in zip(table.seats, seen.lines, strict=True):
            hand = seat.hand
            idle = None if seat.ghost else stalled_at(table, hand)
            looks = (line, hand.position.left, hand.position.draws, hand.done, idle)
            looked = self._shown.get(hand.id, looks)
            self._shown[hand.id] = looks
            if looks != looked:
                yield seat, outbound.seat_changed(table, seat, line, seen, now)
