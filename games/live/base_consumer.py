"""Do what every socket needs: identify its player, apply the limits, and follow and leave its topics."""

from contextlib import suppress
from typing import Any, Generic, TypeVar

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import parse_cookie

from games.core import clock
from games.core.protocol import inbound, outbound
from games.core.protocol.outbound import Close, Outbound
from games.core.protocol.refusals import Cause, Refused, TryLater
from games.infrastructure.limits import Limit
from games.live.database import Unavailable, in_database
from games.live.topic import Topic
from games.live.usage import usage
from games.matches import access
from games.people.players import sessions
from games.people.players.sessions import SessionStore

Found = TypeVar("Found")


class BaseConsumer(AsyncWebsocketConsumer, Generic[Found]):
    channel_layer_alias = None  # type: ignore[assignment]  # The bus listens for the whole process.
    base_send: Any

    player_id: int | None = None
    identity: sessions.Identity | None = None
    is_blocked = False
    invitation: str | None = None  # that of the match's club, if its player was a member when it connected
    topics: tuple[Topic, ...] = ()
    counted_address: str | None = None  # the client's address, once the socket counts against the limits

    @property
    def asked(self) -> dict[str, Any]:
        """Return the parameters of the socket's URL."""
        return self.scope["url_route"]["kwargs"]

    def find(self) -> Found | None:
        """Return what the URL names for this player, or None. This is called off the event loop."""
        raise NotImplementedError

    async def follow(self, found: Found) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task and hops to the sync thread for every message, and it skips
        # disconnect() when a consumer crashes.
        self.scope, self.base_send = scope, send
        try:
            await receive()
            await self.connect()
            while (event := await receive())["type"] == "websocket.receive":
                await self.receive(event.get("text"))
        finally:
            self.leave()
            if self.counted_address:
                usage.release(self.counted_address, self.player_id)

    async def connect(self) -> None:
        # A socket must be accepted before it can be closed with a code that the page can explain.
        await self.accept()
        cookies = parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        address = self.scope["client"][0]  # type: ignore[index]
        try:
            Limit.CONNECTIONS.spend(address)
            Limit.WRONG_CODES.check(address)
            found = await in_database(self._identify, cookies.get(settings.SESSION_COOKIE_NAME))
            if found is None:
                Limit.WRONG_CODES.spend(address)
                await self.dismiss(Close.UNKNOWN_MATCH)
            elif not usage.admit(address, self.player_id):
                await self.dismiss(Close.TOO_MANY_SOCKETS)
            else:
                self.counted_address = address
                await self.follow(found)
        except access.Sealed:
            await self.dismiss(Close.SEALED)
        except access.MembersOnly:
            await self.dismiss(Close.MEMBERS_ONLY)
        except TryLater:
            await self.dismiss(Close.TOO_FAST)
        except Unavailable:
            await self.dismiss(Close.UNAVAILABLE)

    def _identify(self, session_key: str | None) -> Found | None:
        """Identify the session's player, and return what the URL names, or None."""
        self.identity = sessions.identify(session_key)
        self.player_id = self.identity.player_id if self.identity else None
        self.is_blocked = self.identity is None and sessions.is_blocked(SessionStore(session_key))
        return self.find()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Answer a ping, which is all that a socket takes unless it is a match's."""
        try:
            if not isinstance(inbound.parse(text_data), inbound.Ping):
                raise Refused(Cause.NOT_SEATED)
            await self.reply(outbound.Pong())
        except Refused as refused:
            await self.reply(outbound.refusal(refused))

    async def deliver(self, text: str) -> None:
        try:  # noqa: SIM105  # This runs for every delivery, and suppress() costs more.
            await self.base_send({"type": "websocket.send", "text": text})
        except Disconnected:
            pass

    async def deliver_bytes(self, data: bytes) -> None:
        with suppress(Disconnected):
            await self.base_send({"type": "websocket.send", "bytes": data})

    async def dismiss(self, code: Close) -> None:
        self.leave()
        with suppress(Disconnected):
            await self.close(code.value)

    async def reply(self, message: Outbound) -> None:
        await self.deliver(outbound.encode(message, clock.now()))

    def leave(self) -> None:
        topics, self.topics = self.topics, ()
        for topic in topics:
            topic.leave(self)
