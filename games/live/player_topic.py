"""A player's topic holds their own sockets, and closes them when their sessions end."""

from collections.abc import Collection

from games.core.protocol.outbound import Close
from games.infrastructure.bus.notices import News, SessionsEnded
from games.live.database import in_database
from games.live.tasks import spawn
from games.live.topic import Socket, Topic
from games.people.players import sessions


class PlayerTopic(Topic):
    async def take(self, news: News) -> None:
        if isinstance(news, SessionsEnded):
            spawn(dismiss_ended_sessions(list(self.sockets)))
        else:
            await super().take(news)


async def dismiss_ended_sessions(sockets: Collection[Socket]) -> None:
    ended = await in_database(sessions.ended, {socket.identity for socket in sockets if socket.identity})
    for socket in sockets:
        if socket.identity in ended:
            await socket.dismiss(Close.SESSION_ENDED)
