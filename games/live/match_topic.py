"""A match's topic serves that match in one process.

Every reading of the match comes in through `show`, and all else follows from there.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from msgspec.structs import replace

from games.core import clock
from games.core.protocol.deadlines import due_at, next_reveal_at
from games.core.protocol.outbound import Close, Reaction, encode
from games.core.protocol.table import Hand, Table
from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import Broadcast, Changed, Moved, News, match_topic
from games.live.alarm import Alarm
from games.live.database import Unavailable, in_database
from games.live.room import Mover, Room
from games.live.tasks import spawn
from games.live.topic import Socket, Topic
from games.matches import access, presence
from games.matches.changes import catch_up
from games.matches.downtime import downtime
from games.models import Match
from games.play.clubs import company

T = TypeVar("T")
Args = TypeVarTuple("Args")

WATCHERS_MS = 500  # A crowd that comes and goes is counted this often at most.


class MatchTopic(Topic):
    def __init__(self, table: Table, on_empty: Callable[[Topic], None], on_stale: Callable[[int], None]) -> None:
        super().__init__(match_topic(table.id), on_empty)
        self._room = Room(table, bus.name)
        self._on_stale = on_stale
        self._service_lock = asyncio.Lock()
        self._deadline = Alarm(self._on_deadline)
        self._recount = Alarm(self._report_presence)
        self._is_reporting = False
        self._shown_at = clock.now()
        # The alarm and the presence row were last updated for these revisions. None means that they are due again.
        self._updated_for: tuple[int, int] | None = None

    @property
    def table(self) -> Table:
        return self._room.table

    @property
    def needs_reading(self) -> bool:
        """Tell whether an update is still owed, as after a failure. Only a new reading would try it again."""
        return self._updated_for is None

    def join(self, socket: Socket) -> None:
        """Add a socket. It gets its first `state` at the next `show`."""
        super().join(socket)
        self._room.admit(socket)
        self._updated_for = None

    def leave(self, socket: Socket) -> None:
        """Remove a socket. After the last one, the topic stays until its presence row has been deleted."""
        if socket in self.sockets:
            self.sockets.remove(socket)
            self._room.release(socket)
            self._update_alarm_and_presence()

    async def take(self, news: News) -> None:
        table = self.table
        match news:
            case Table():
                await self.show(news)
            case Changed() if news.revision > table.revision or news.presence_revision > table.presence_revision:
                self._on_stale(table.id)
            case Moved() if news.revision > table.revision:
                self._on_stale(table.id)
            case Moved():
                for seat in table.seats:
                    if seat.hand.id == news.hand_id and len(news.moves) > len(seat.hand.moves):
                        await self.show(table.with_hand(seat.hand.with_line(news.moves, news.times)))
            case Broadcast():
                for socket in self._room.reaction_recipients(clock.now()):
                    await socket.deliver(news.text)

    async def show(self, reading: Table, mover: Mover | None = None) -> None:
        """Take in a reading, which may be old, and tell each socket what is new to it."""
        before = self.table
        now = self._shown_at = clock.now()
        # Daphne's send never suspends, so nothing comes between the making of these deliveries and their delivery.
        for sockets, message in self._room.deliveries(reading, now, mover):
            text = encode(message, now)
            for socket in sockets:
                await socket.deliver(text)
        table = self.table
        if self._updated_for != (table.revision, table.presence_revision):
            self._send_lines_to(table.audiences.keys() - before.audiences.keys())
            self._update_alarm_and_presence()
            self._tell_the_club(before)
        if table.private and table.club_id and table.revision != before.revision and self._room.has_watchers:
            spawn(self._dismiss_non_members())
        if access.is_withdrawn(table):
            for socket in list(self.sockets):
                await socket.dismiss(Close.UNKNOWN_MATCH)

    async def call_service(self, service: Callable[[int, *Args], T], *args: *Args) -> T:
        """Call a service on this match, after any that were called earlier. The new table comes back as news."""
        async with self._service_lock:
            try:
                return await in_database(service, self.table.id, *args)
            except Unavailable:
                self._updated_for = None
                raise

    def publish_move(self, hand: Hand, table: Table) -> None:
        """Tell the other processes that serve the match of a move. `table` is as the move left it."""
        processes = self.table.audiences.keys() - {bus.name}
        if not processes:
            return
        if hand.position.is_over:
            bus.send(Changed(table.id, table.revision, table.presence_revision), processes)
        else:
            bus.send(Moved(table.id, table.revision, hand.id, hand.moves, hand.times), processes)

    def broadcast(self, reaction: Reaction) -> None:
        """Send a reaction to the match's sockets in every process."""
        bus.publish(Broadcast(self.name, encode(reaction, clock.now())), self.table.audiences)

    async def close(self) -> None:
        """Dismiss every socket and give up the topic, since the match has been deleted."""
        sockets, self.sockets = self.sockets, set()
        for socket in sockets:
            self._room.release(socket)
        self._deadline.set(None)
        self._on_empty(self)
        for socket in sockets:
            await socket.dismiss(Close.UNKNOWN_MATCH)

    async def _dismiss_non_members(self) -> None:
        sockets = list(self.sockets)
        strangers = await self.call_service(
            access.shut_out, self.table.club_id, {socket.player_id for socket in sockets}
        )
        for socket in sockets:
            if socket.player_id in strangers:
                await socket.dismiss(Close.MEMBERS_ONLY)

    def _tell_the_club(self, before: Table) -> None:
        table = self.table
        if (
            table.club_id
            and table.allows.rematch
            and company.as_its_club_sees(table) != company.as_its_club_sees(before)
        ):
            spawn(in_database(company.pass_on, table))

    def _send_lines_to(self, new_processes: set[str]) -> None:
        """Send every person's line to processes that have just begun to serve the match.

        A move may have been stored here after they read the match, and before this process knew of them.
        """
        table = self.table
        for hand in (seat.hand for seat in table.people if seat.hand.moves):
            bus.send(Moved(table.id, table.revision, hand.id, hand.moves, hand.times), new_processes)

    def _update_alarm_and_presence(self) -> None:
        """Set the alarm for the next deadline, and keep the presence row true."""
        table, audience = self.table, self._room.audience
        self._updated_for = (table.revision, table.presence_revision)
        # Reveals count from the last `show`, not from now, or one that fell between the two would never be made.
        moments = [moment for moment in (due_at(table), next_reveal_at(table, self._shown_at)) if moment is not None]
        self._deadline.set(min(moments) if moments and audience else None)

        stored = table.audiences.get(bus.name)
        if self._is_reporting:
            return
        if audience == stored:
            if not self.sockets:
                self._on_empty(self)
        elif audience is None or stored is None or replace(audience, watching=stored.watching) != stored:
            self._report_presence()
        elif not self._recount.is_set:
            self._recount.set(clock.now() + WATCHERS_MS)

    def _report_presence(self) -> None:
        if not self._is_reporting and self._room.audience != self.table.audiences.get(bus.name):
            self._is_reporting = True
            spawn(self._store_presence())

    async def _store_presence(self) -> None:
        try:
            table = await self.call_service(presence.report, bus.name, self._room.audience)
        except Match.DoesNotExist:
            await self.close()
            return
        finally:
            self._is_reporting = False
            self._updated_for = None
        await self.show(table)

    def _on_deadline(self) -> None:
        spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        table, due = self.table, due_at(self.table)
        try:
            if due is not None and due <= clock.now():
                table = await self.call_service(catch_up)
            elif downtime.may_have_paused:  # Then only a new reading can tell what the clock should reveal.
                self._on_stale(table.id)
                return
        finally:
            self._updated_for = None
        await self.show(table)
