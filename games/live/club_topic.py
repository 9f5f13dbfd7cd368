"""A club's topic tells each member who has one of its pages open who else is there."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from games.core.protocol.outbound import Close, Company, encode
from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import News, club_topic
from games.live.database import in_database
from games.live.tasks import attempt, spawn
from games.live.topic import Socket, Topic
from games.models import Club
from games.play.clubs import company

LEAST_SECONDS = 0.25  # This is the least time between readings, however much news there is.
MOST_SECONDS = 10  # The channel layer may lose a notice, so the club is read this often in any case.
LINGER_SECONDS = 2  # A member stays here this long after closing a page, in which time they may open the next.


class ClubTopic(Topic):
    def __init__(self, club_id: int, on_empty: Callable[[Topic], None]) -> None:
        super().__init__(club_topic(club_id), on_empty)
        self._club_id = club_id
        self._lingering: list[int | None] = []
        self._stored: set[int] = set()
        self._shown: dict[Socket, Company] = {}
        self._has_news = asyncio.Event()
        spawn(self._follow())

    def join(self, socket: Socket) -> None:
        super().join(socket)
        self._has_news.set()

    def leave(self, socket: Socket) -> None:
        """Remove a socket. After the last one, the topic stays until its row has been deleted."""
        if socket in self.sockets:
            self.sockets.remove(socket)
            self._shown.pop(socket, None)
            self._lingering.append(socket.player_id)
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._let_go, socket.player_id)

    def _let_go(self, player_id: int | None) -> None:
        self._lingering.remove(player_id)
        self._has_news.set()

    async def take(self, news: News) -> None:
        self._has_news.set()

    async def _follow(self) -> None:
        while self.sockets or self._stored:
            self._has_news.clear()
            await asyncio.gather(attempt(self._update()), asyncio.sleep(LEAST_SECONDS))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), MOST_SECONDS)
        self._on_empty(self)

    async def _update(self) -> None:
        sockets = list(self.sockets)
        player_ids = {each for each in (*(socket.player_id for socket in sockets), *self._lingering) if each}
        if player_ids != self._stored:
            await self._store(player_ids)
        if not sockets:
            return
        try:
            gathering = await in_database(company.read, self._club_id)
        except Club.DoesNotExist:
            for socket in sockets:
                await socket.dismiss(Close.UNKNOWN_MATCH)
            return
        if not player_ids <= gathering.reported:  # Another process took this one for dead, and deleted its row.
            await self._store(player_ids)
            return
        for socket in sockets:
            message = gathering.company_of(socket.player_id)
            if socket.player_id not in gathering.here:
                await socket.dismiss(Close.MEMBERS_ONLY)
            elif socket in self.sockets and message != self._shown.get(socket):
                self._shown[socket] = message
                await socket.deliver(encode(message, 0))

    async def _store(self, player_ids: set[int]) -> None:
        await in_database(company.report, self._club_id, bus.name, player_ids)
        self._stored = player_ids
