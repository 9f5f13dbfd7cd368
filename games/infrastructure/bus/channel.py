"""Each process listens on one channel, and sends each of the others its notices in batches."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from games.core.protocol.table import Table
from games.infrastructure.bus.notices import Changed, News, Notice, pack, unpack

logger = logging.getLogger(__name__)

# This many notices can wait for each other process. Past that the oldest go, and the audit makes up for them.
BACKLOG = 10_000
LAYER_ERRORS = (RedisError, OSError)


class Bus:
    def __init__(self) -> None:
        self.name = secrets.token_hex(8)
        self.inbox: asyncio.Queue[News] = asyncio.Queue()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._outbox: dict[str, deque[Notice]] = {}
        self._posted = asyncio.Event()
        self._echoed = asyncio.Event()
        self.bots_wanted = asyncio.Event()

    async def run(self, on_error: Callable[[], None]) -> None:
        self._loop = asyncio.get_running_loop()
        await asyncio.gather(self._listen(on_error), self._publish(on_error))

    def send(self, notice: Notice, processes: Iterable[str]) -> None:
        """Queue a notice for the other processes among these. Call it on the event loop; it never waits."""
        for process in processes:
            if process != self.name:
                self._outbox.setdefault(process, deque(maxlen=BACKLOG)).append(notice)
                self._posted.set()

    def announce(self, table: Table) -> None:
        """Tell every process that serves this match, this one included, that it has changed. Any thread may call it."""
        self.publish(Changed(table.id, table.revision, table.presence_revision), table.audiences, here=table)

    def publish(self, notice: Notice, processes: Iterable[str], here: News | None = None) -> None:
        """Send a notice to these processes and to this one.

        Any thread may call it. If `here` is given, this process gets that in place of the notice.
        """
        # A management command has no loop. The servers find its changes when they next read.
        if self._loop is not None:
            self._loop.call_soon_threadsafe(self.inbox.put_nowait, here or notice)
            self._loop.call_soon_threadsafe(self.send, notice, processes)

    def call_for_bots(self) -> None:
        """Wake the task that works out bots' lines, since this process has seated a bot. Any thread may call it."""
        if self._loop is not None:
            self._loop.call_soon_threadsafe(self.bots_wanted.set)

    async def answers(self) -> bool:
        """Tell whether a message that is sent through the channel layer comes back within two seconds."""
        self._echoed.clear()
        try:
            await asyncio.wait_for(asyncio.gather(self._send(self.name, []), self._echoed.wait()), timeout=2)
        except LAYER_ERRORS:
            return False
        return True

    async def _listen(self, on_error: Callable[[], None]) -> None:
        layer = _layer()
        while True:
            try:
                message = await layer.receive(_channel(self.name))
            except LAYER_ERRORS as error:
                logger.warning("Cannot listen on the channel layer: %s", error)
                # Without this the layer would take the channel for subscribed, and never try again.
                await layer.flush()
                on_error()
                await asyncio.sleep(1)
                continue
            self._echoed.set()
            for notice in unpack(message.get("notices", b"")):
                self.inbox.put_nowait(notice)

    async def _publish(self, on_error: Callable[[], None]) -> None:
        while True:
            await self._posted.wait()
            self._posted.clear()
            outbox, self._outbox = self._outbox, {}
            try:
                for process, notices in outbox.items():
                    await self._send(process, list(notices))
            except LAYER_ERRORS as error:
                logger.warning("Cannot publish on the channel layer: %s", error)
                on_error()
                await asyncio.sleep(1)

    async def _send(self, process: str, notices: list[Notice]) -> None:
        await _layer().send(_channel(process), {"type": "notices", "notices": pack(notices)})


def _layer() -> Any:
    return get_channel_layer()


def _channel(process: str) -> str:
    return f"golfsite.{process}"
