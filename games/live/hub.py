"""The hub holds all the rooms of one process, and keeps them true to the database."""

import asyncio
from contextlib import suppress

from games.bus import Changed, Moved, Recheck, post
from games.live import caddie
from games.live.database import in_database
from games.live.feed import Socket
from games.live.keeper import Keeper
from games.live.sweep import sweep_for_ever
from games.live.tasks import attempt, cancel_all, repeat, spawn
from games.live.writer import Writer
from games.protocol.outbound import Close
from games.protocol.table import Table
from games.queries import sessions
from games.queries.tables import progress, read_tables
from games.services import presence

AUDIT_SECONDS = 3
SESSIONS_SECONDS = 30
READ_AT_ONCE = 200


class Hub:
    def __init__(self) -> None:
        self.writer = Writer()
        self._has_started = False
        self.keepers: dict[int, Keeper] = {}
        self._stale: set[int] = set()
        self._some_stale = asyncio.Event()
        self._audit_now = asyncio.Event()

    def start(self) -> None:
        """Daphne has no lifespan events, so the server calls this once its loop runs."""
        if self._has_started:
            return
        self._has_started = True
        spawn(post.run(on_error=self._audit_now.set))
        spawn(repeat(self.writer.write_batch))
        spawn(repeat(self._take_news))
        spawn(repeat(self._read_stale))
        spawn(repeat(self._audit))
        spawn(repeat(self._drop_ended_sessions, SESSIONS_SECONDS))
        spawn(repeat(caddie.play_for_a_bot))
        spawn(repeat(caddie.stock_a_deal))
        spawn(sweep_for_ever())

    def stop(self, grace_seconds: float) -> asyncio.Task[None]:
        async def wind_down() -> None:
            await asyncio.sleep(grace_seconds)
            cancel_all()
            await attempt(in_database(presence.bow_out, post.name))

        return asyncio.get_running_loop().create_task(wind_down())

    async def enter(self, socket: Socket, table: Table) -> Keeper:
        keeper = self.keepers.get(table.id)
        if keeper is None:
            keeper = self.keepers[table.id] = Keeper(table, self._forget)
        keeper.room.admit(socket)
        await keeper.room.show(table)
        keeper.check()
        return keeper

    def _forget(self, keeper: Keeper) -> None:
        if self.keepers.get(keeper.room.table.id) is keeper:
            del self.keepers[keeper.room.table.id]

    async def _take_news(self) -> None:
        news = await post.inbox.get()
        if isinstance(news, Recheck):
            spawn(self._drop_ended_sessions(news.player_id))
        elif isinstance(news, Table):
            if keeper := self.keepers.get(news.id):
                await keeper.show(news)
        elif keeper := self.keepers.get(news.match_id):
            await self._take_notice(keeper, news)

    async def _take_notice(self, keeper: Keeper, notice: Moved | Changed) -> None:
        table = keeper.room.table
        if notice.revision > table.revision:
            self._mark_stale(table.id)
        elif isinstance(notice, Moved):
            for seat in table.seats:
                if seat.hand.id == notice.hand_id and len(notice.moves) > len(seat.hand.moves):
                    await keeper.show(table.with_hand(seat.hand.with_line(notice.moves, notice.times)))

    def _mark_stale(self, match_id: int) -> None:
        self._stale.add(match_id)
        self._some_stale.set()

    async def _read_stale(self) -> None:
        if not self._stale:
            self._some_stale.clear()
            await self._some_stale.wait()
        wanted = [self._stale.pop() for _ in range(min(len(self._stale), READ_AT_ONCE))]
        tables = {table.id: table for table in await in_database(read_tables, wanted)}
        for match_id in wanted:
            if (keeper := self.keepers.get(match_id)) is None:
                continue
            if match_id in tables:
                await keeper.room.show(tables[match_id])
                keeper.check()
            else:
                await keeper.close()

    async def _audit(self) -> None:
        """The layer may lose messages, so compare every room with the database: in one query, every few seconds."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._audit_now.wait(), AUDIT_SECONDS)
        self._audit_now.clear()
        if not self.keepers:
            return
        stored = await in_database(progress, post.name)
        for match_id, keeper in self.keepers.items():
            if match_id not in stored or stored[match_id] > keeper.room.progress or keeper.is_behind:
                self._mark_stale(match_id)

    async def _drop_ended_sessions(self, player_id: int | None = None) -> None:
        """One player's, on news of a sign-out; and every so often everyone's, in case the layer lost that news."""
        sockets = [socket for socket in self._sockets() if player_id in (None, socket.player_id)]
        ended = await in_database(sessions.ended, {socket.identity for socket in sockets if socket.identity})
        for socket in sockets:
            if socket.identity in ended:
                await socket.dismiss(Close.SESSION_ENDED)

    def _sockets(self) -> list[Socket]:
        return [socket for keeper in self.keepers.values() for socket in keeper.room.sockets]


hub = Hub()
