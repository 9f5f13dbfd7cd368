"""The open tabs of one page in one language follow its lists, which are made once for all of them."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from games.core.protocol import outbound
from games.live.database import in_database
from games.live.tasks import attempt, spawn
from games.live.topic import Socket, Topic

EVERY_SECONDS = 2.5
SOCKETS_IN_A_ROW = 25  # After so many deliveries, the moves that are waiting get the event loop.


class Lists(NamedTuple):
    public: bytes  # the parts of the page that are the same for many, as HTML in gzip
    own_revision: Hashable = None  # It changes whenever the parts that the viewer must fetch may have.
    friends: bytes = b""  # the part that shows the viewer's friends at play, likewise in gzip


# Give the lists for each of some players. None stands for a visitor who is no player.
ReadLists = Callable[[set[int | None]], Mapping[int | None, Lists]]


class ListsTopic(Topic):
    def __init__(self, name: str, read: ReadLists, on_empty: Callable[[Topic], None]) -> None:
        super().__init__(name, on_empty)
        self._read = read
        self._own_revisions: dict[Socket, Hashable] = {}
        self._friends_parts: dict[Socket, bytes] = {}
        spawn(self._send_until_empty())

    def leave(self, socket: Socket) -> None:
        self._own_revisions.pop(socket, None)
        self._friends_parts.pop(socket, None)
        super().leave(socket)

    async def _send_until_empty(self) -> None:
        while self.sockets:
            await asyncio.gather(asyncio.sleep(EVERY_SECONDS), attempt(self._send()))

    async def _send(self) -> None:
        sockets = list(self.sockets)
        lists = await in_database(self._read, {socket.player_id for socket in sockets})
        for count, socket in enumerate(sockets, start=1):
            if socket in self.sockets:
                await self._send_to(socket, lists[socket.player_id])
            if count % SOCKETS_IN_A_ROW == 0:
                await asyncio.sleep(0)

    async def _send_to(self, socket: Socket, lists: Lists) -> None:
        if lists.own_revision != self._own_revisions.get(socket):
            self._own_revisions[socket] = lists.own_revision
            await socket.deliver(outbound.encode(outbound.Changed(), 0))
        if lists.friends != self._friends_parts.get(socket, b""):
            self._friends_parts[socket] = lists.friends
            await socket.deliver_bytes(lists.friends)
        await socket.deliver_bytes(lists.public)
