"""A keeper runs one room's errands: its timer, its presence row, and its players' requests in their order."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from games import clock
from games.bus import post
from games.live.database import Unavailable, in_database
from games.live.room import Room, Sender
from games.live.tasks import spawn
from games.models import Match
from games.protocol.deadlines import due_at, next_reveal_at
from games.protocol.outbound import Close
from games.protocol.table import Table
from games.services import presence
from games.services.changes import catch_up

T = TypeVar("T")
Args = TypeVarTuple("Args")

WATCHERS_SECONDS = 0.5  # a crowd that comes and goes is counted this often at most


class Keeper:
    def __init__(self, table: Table, on_empty: Callable[["Keeper"], None]) -> None:
        self.room = Room(table)
        self._on_empty = on_empty
        self._turn = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at: int | None = None
        self._counting: asyncio.TimerHandle | None = None
        self._reporting = False
        self.is_behind = False  # an errand failed, and nothing else would try it again
        self._checked = -1  # the revision whose deadlines and presence have been seen to

    async def show(self, table: Table, sender: Sender | None = None) -> None:
        await self.room.show(table, sender)
        if self.room.table.revision != self._checked:
            self.check()

    async def ask(self, service: Callable[[int, *Args], T], *args: *Args) -> T:
        """Call a service on this match. The table that results comes back as news."""
        async with self._turn:
            try:
                return await in_database(service, self.room.table.id, *args)
            except Unavailable:
                self.is_behind = True
                raise

    def check(self) -> None:
        """See to the timer and the presence row, after a change to the match or to its sockets."""
        table, audience = self.room.table, self.room.audience
        self._checked, self.is_behind = table.revision, False
        self._set_timer()
        stored = table.audiences.get(post.name)
        if self._reporting:
            return
        if audience == stored:
            if audience is None:
                self._on_empty(self)
        elif audience is None or stored is None or audience.seats != stored.seats:
            self._start_report()
        elif self._counting is None:
            self._counting = asyncio.get_running_loop().call_later(WATCHERS_SECONDS, self._count_watchers)

    async def close(self) -> None:
        """The match is no more."""
        for socket in self.room.sockets:
            self.room.release(socket)
            await socket.dismiss(Close.UNKNOWN_MATCH)
        self._set_timer()
        self._on_empty(self)

    def _count_watchers(self) -> None:
        self._counting = None
        if not self._reporting and self.room.audience != self.room.table.audiences.get(post.name):
            self._start_report()

    def _start_report(self) -> None:
        self._reporting = True
        spawn(self._report())

    async def _report(self) -> None:
        try:
            table = await self.ask(presence.report, post.name, self.room.audience)
        except Match.DoesNotExist:
            await self.close()
            return
        finally:
            self._reporting = False
        await self.room.show(table)
        self.check()

    def _set_timer(self) -> None:
        table, now = self.room.table, clock.now()
        # From the last showing, not from now: a reveal that fell between the two would never be made.
        moments = [
            moment for moment in (due_at(table), next_reveal_at(table, self.room.shown_at)) if moment is not None
        ]
        wakes_at = min(moments, default=None) if self.room.audience else None
        if wakes_at == self._wakes_at:
            return
        if self._timer:
            self._timer.cancel()
        self._wakes_at = wakes_at
        if wakes_at is not None:
            # One more millisecond, since the game's clock rounds down.
            self._timer = asyncio.get_running_loop().call_later(
                (wakes_at - now + 1) / 1000, lambda: spawn(self._wake())
            )

    async def _wake(self) -> None:
        table = self.room.table
        due = due_at(table)
        try:
            if due is not None and due <= clock.now():
                table = await self.ask(catch_up)
        finally:
            self._wakes_at = None
        await self.room.show(table)
        self.check()
