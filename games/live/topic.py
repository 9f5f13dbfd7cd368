"""A topic is something that sockets follow, such as a match. Its news reaches each process that serves it."""

from collections.abc import Callable
from typing import Protocol

from games.core.protocol.outbound import Close
from games.infrastructure.bus.notices import Broadcast, News
from games.people.players.sessions import Identity


class Socket(Protocol):
    player_id: int | None
    identity: Identity | None
    invitation: str | None

    async def deliver(self, text: str) -> None: ...

    async def deliver_bytes(self, data: bytes) -> None: ...

    async def dismiss(self, code: Close) -> None: ...


class Topic:
    """A plain topic only passes broadcasts on to its sockets. A subclass adds a state of its own."""

    def __init__(self, name: str, on_empty: Callable[["Topic"], None]) -> None:
        self.name = name
        self.sockets: set[Socket] = set()
        self._on_empty = on_empty

    def join(self, socket: Socket) -> None:
        self.sockets.add(socket)

    def leave(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        if not self.sockets:
            self._on_empty(self)

    async def take(self, news: News) -> None:
        if isinstance(news, Broadcast):
            for socket in list(self.sockets):
                await socket.deliver(news.text)
