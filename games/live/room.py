"""A room is one match as one process serves it: the latest table, and the sockets that are shown it."""

from collections.abc import Iterable
from typing import NamedTuple

from games import clock
from games.bus import post
from games.live.feed import Feed, Socket
from games.protocol import outbound
from games.protocol.judge import Rejection
from games.protocol.outbound import Message, encode
from games.protocol.sight import Sight
from games.protocol.table import Audience, Phase, Table

Letters = list[tuple[Iterable[Socket], str]]


class Sender(NamedTuple):
    """A socket that is owed the answer to a move."""

    socket: Socket
    rejection: Rejection | None


class Room:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.shown_at = clock.now()
        self._feeds: dict[int | None, Feed] = {}
        self._newcomers: set[Socket] = set()
        self._stamp: tuple[int, Phase] | None = None  # of the last reading whose seating was looked at
        self._seating: object = None
        self._watching = outbound.watching(table)
        self._rematch = table.rematch

    @property
    def sockets(self) -> list[Socket]:
        return [*self._newcomers, *(socket for feed in self._feeds.values() for socket in feed.sockets)]

    @property
    def audience(self) -> Audience | None:
        if not self._feeds:
            return None
        watchers = self._feeds[None].sockets if None in self._feeds else ()
        return Audience(sum(1 << seat for seat in self._feeds if seat is not None), len(watchers))

    @property
    def progress(self) -> tuple[int, int]:
        return self.table.revision, sum([len(seat.hand.moves) for seat in self.table.seats])

    def admit(self, socket: Socket) -> None:
        """The socket gets its `state` at the next `show`."""
        self._newcomers.add(socket)

    def release(self, socket: Socket) -> None:
        self._newcomers.discard(socket)
        for viewer, feed in list(self._feeds.items()):
            feed.sockets.discard(socket)
            if not feed.sockets:
                del self._feeds[viewer]
                self._stamp = None

    async def show(self, table: Table, sender: Sender | None = None) -> None:
        """Take in a reading, which may be old, and tell each socket what is new to it."""
        self.table = self.table.merged(table)
        now = self.shown_at = clock.now()
        # Daphne's send never suspends, so nothing comes between the making of these letters and their delivery.
        for sockets, text in self._letters(self.table.at(now), sender, now):
            for socket in sockets:
                await socket.deliver(text)

    def _letters(self, table: Table, sender: Sender | None, now: int) -> Letters:
        stamp = (table.revision, table.phase(now))
        unsure = stamp != self._stamp or bool(self._newcomers)
        self._stamp = stamp
        newcomers = self._seat_sockets(table) if unsure else set()
        reseated = unsure and self._notice_seating(table, now)

        answers: Letters = []
        letters: Letters = []
        for feed in self._feeds.values():
            seen = feed.look(table, now)
            settled_in = feed.sockets - newcomers if newcomers else feed.sockets
            mover = sender.socket if sender and sender.socket in feed.sockets else None
            if sender and mover and (seat := table.seat_of(mover.player_id)):
                answers.append(([mover], encode(outbound.answer(table, seat, seen, sender.rejection, now))))
            for seat, message in feed.changes(table, seen, now):
                others = settled_in - {mover} if mover and seat.number == feed.viewer else settled_in
                if others:
                    letters.append((tuple(others), encode(message)))
            if unsure:
                letters += self._news(table, feed, seen, feed.sockets if reseated else feed.sockets & newcomers, now)
        if unsure:
            self._watching, self._rematch = outbound.watching(table), table.rematch
        return answers + letters

    def _news(self, table: Table, feed: Feed, seen: Sight, owed_state: set[Socket], now: int) -> Letters:
        news: list[tuple[set[Socket], Message]] = []
        if owed_state:
            news.append((owed_state, outbound.state(table, feed.viewer, seen, self._present(table), now)))
        if (watching := outbound.watching(table)) != self._watching:
            news.append((feed.sockets - owed_state, {"type": "watching", "count": watching}))
        if table.rematch and table.rematch != self._rematch and feed.viewer is not None:
            news.append((feed.sockets, {"type": "rematch", "code": table.rematch}))
        return [(tuple(sockets), encode(message)) for sockets, message in news]

    def _seat_sockets(self, table: Table) -> set[Socket]:
        """Put each socket in the feed of the seat that its player now has. Gives those that are new to their feed."""
        seats = {seat.player_id: seat.number for seat in table.people}
        moved = self._newcomers | {
            socket
            for feed in self._feeds.values()
            for socket in feed.sockets
            if seats.get(socket.player_id or 0) != feed.viewer
        }
        for socket in moved:
            self.release(socket)
            viewer = seats.get(socket.player_id or 0)
            self._feeds.setdefault(viewer, Feed(viewer)).sockets.add(socket)
        return moved

    def _notice_seating(self, table: Table, now: int) -> bool:
        """Whether the seating, the phase or the hole has changed since the last look."""
        seats = [(seat.id, seat.player_id, seat.name, seat.ready, seat.wants_rematch) for seat in table.seats]
        seating = (table.phase(now), table.hole.number, table.rematch, self._present(table), seats)
        changed, self._seating = seating != self._seating, seating
        return changed

    def _present(self, table: Table) -> int:
        return table.present(but=post.name) | (self.audience or Audience()).seats
