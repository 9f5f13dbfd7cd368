"""The socket of a match: parse a message, call one service, answer."""

import asyncio
from contextlib import suppress
from typing import Any, assert_never

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import parse_cookie

from games import clock
from games.limits import Limit
from games.live import slow_work
from games.live.database import Unavailable, in_database
from games.live.match_topic import MatchTopic
from games.live.process import live
from games.live.tasks import spawn
from games.live.topic import Topic
from games.live.usage import usage
from games.matches import access, bots, door, lobby, moves, rematch
from games.matches.help import take_help
from games.models import Match
from games.players import sessions
from games.players.session_store import SessionStore
from games.protocol import inbound, outbound
from games.protocol.codes import parse_code
from games.protocol.inbound import FromASeat, Inbound
from games.protocol.outbound import Close, Outbound
from games.protocol.reactions import Phrase
from games.protocol.refusals import Ground, Refused, TryLater
from games.protocol.table import Phase, Seat, Table
from games.rules.line import UNDO
from games.solver.bots import Level


class MatchConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = None  # type: ignore[assignment]  # The bus listens for the whole process.

    base_send: Any
    player_id: int | None = None
    identity: sessions.Identity | None = None
    is_blocked = False
    match: MatchTopic | None = None
    topics: tuple[Topic, ...] = ()
    next_ping: asyncio.TimerHandle | None = None
    counted_at: str | None = None  # its address, once it counts against the limits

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
            self._leave()
            if self.counted_at:
                usage.release(self.counted_at, self.player_id)

    async def connect(self) -> None:
        # A socket must be accepted before it can be closed with a code that the page can explain.
        await self.accept()
        cookies = parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        address = self.scope["client"][0]  # type: ignore[index]
        try:
            Limit.CONNECTIONS.spend(address)
            Limit.WRONG_CODES.check(address)
            table = await in_database(self._identify, cookies.get(settings.SESSION_COOKIE_NAME))
            if table is None:
                Limit.WRONG_CODES.spend(address)
                await self.dismiss(Close.UNKNOWN_MATCH)
            elif not usage.admit(address, self.player_id):
                await self.dismiss(Close.TOO_MANY_SOCKETS)
            else:
                self.counted_at = address
                await self._join(table)
        except access.Sealed:
            await self.dismiss(Close.SEALED)
        except access.MembersOnly:
            await self.dismiss(Close.MEMBERS_ONLY)
        except TryLater:
            await self.dismiss(Close.TOO_FAST)
        except Unavailable:
            await self.dismiss(Close.UNAVAILABLE)

    def _identify(self, session_key: str | None) -> Table | None:
        """Note who this is, and give the match."""
        code = parse_code(self.scope["url_route"]["kwargs"]["code"])
        self.identity = sessions.identify(session_key)
        self.player_id = self.identity.player_id if self.identity else None
        self.is_blocked = self.identity is None and sessions.blocked_player(SessionStore(session_key)) is not None
        return access.table_for_a_socket(code, self.player_id) if code else None

    async def _join(self, table: Table) -> None:
        self.match = live.match(table)
        self.topics = (self.match,) if self.player_id is None else (self.match, live.player(self.player_id))
        for topic in self.topics:
            topic.join(self)
        await self.match.show(table)
        if self.is_blocked:
            await self._reply(outbound.refusal(Refused(Ground.BLOCKED)))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.match is None:
            return
        try:
            await self._obey(self.match, inbound.parse(text_data))
        except Refused as refused:
            await self._reply(outbound.refusal(refused))
        except Match.DoesNotExist:
            await self.dismiss(Close.UNKNOWN_MATCH)

    async def _obey(self, topic: MatchTopic, message: Inbound) -> None:
        match message:
            case inbound.Ping(next_within_ms=within_ms):
                self._expect_a_ping(within_ms)
                await self._reply(outbound.Pong())
            case inbound.React(phrase=phrase):
                self._react(topic, phrase)
            case inbound.Admit(knock=knock, place=place):
                await topic.ask(door.admit, self.player_id, knock, place)
            case inbound.Decline(knock=knock):
                await topic.ask(door.decline, self.player_id, knock)
            case _:
                await self._obey_a_racer(topic, topic.table.own_seat(self.player_id).player_id, message)

    async def _obey_a_racer(self, topic: MatchTopic, player_id: int, message: FromASeat) -> None:
        match message:
            case inbound.Move(moves=line):
                if UNDO in line and not topic.table.allows.help:
                    raise Refused(Ground.NO_UNDO)
                await live.writer.store(topic, self, player_id, message)
            case inbound.Ready(edition=edition):
                await topic.ask(lobby.ready, player_id, edition)
            case inbound.Start():
                await topic.ask(lobby.start, player_id)
            case inbound.Leave(seat=seat):
                await topic.ask(lobby.leave, player_id, seat)
            case inbound.Stop(hole=hole):
                await topic.ask(moves.stop, player_id, hole)
            case inbound.EndWait(hole=hole):
                await topic.ask(moves.end_wait, player_id, hole)
            case inbound.Bot(level=level):
                Limit.BOTS.spend(player_id)
                await topic.ask(bots.seat_a_bot, player_id, Level.of(level))
            case inbound.Hint(hole=hole):
                Limit.HINTS.spend(player_id)
                spawn(self._hint(await topic.ask(take_help, player_id, hole), hole))
            case inbound.Rematch():
                Limit.OWN_MATCHES.spend(player_id)
                await self._reply(outbound.RematchMade(await topic.ask(rematch.rematch, player_id)))
            case _:
                assert_never(message)

    def _react(self, topic: MatchTopic, phrase: Phrase) -> None:
        if self.is_blocked:
            raise Refused(Ground.BLOCKED)
        seat = topic.table.seat_of(self.player_id)
        Limit.REACTIONS.spend(self.player_id or f"{self.counted_at} at {topic.name}")
        if seat is None:
            Limit.CHEERS.spend(topic.name)
        topic.pass_on(outbound.Reaction(seat.number if seat else None, phrase))

    def _expect_a_ping(self, within_ms: int | None) -> None:
        if self.next_ping:
            self.next_ping.cancel()
        if within_ms is not None:
            self.next_ping = asyncio.get_running_loop().call_later(within_ms / 1000, self._miss_a_ping)

    def _miss_a_ping(self) -> None:
        """A dead connection would pass for a ready player for over a minute, and the race would start without them."""
        if self.match and self.match.table.phase(clock.now()) is Phase.LOBBY:
            spawn(self.dismiss(Close.SILENT))

    async def _hint(self, seat: Seat, hole: int) -> None:
        """In the background, so that play goes on while the caddie thinks."""
        try:
            await self._reply(await slow_work.hint(seat, hole))
        except TryLater as refused:
            await self._reply(outbound.refusal(refused))

    async def deliver(self, text: str) -> None:
        try:  # noqa: SIM105  # This runs for every delivery, and suppress() costs more.
            await self.base_send({"type": "websocket.send", "text": text})
        except Disconnected:
            pass

    async def dismiss(self, code: Close) -> None:
        self._leave()
        with suppress(Disconnected):
            await self.close(code.value)

    async def _reply(self, message: Outbound) -> None:
        await self.deliver(outbound.encode(message, clock.now()))

    def _leave(self) -> None:
        self._expect_a_ping(None)
        topics, self.topics, self.match = self.topics, (), None
        for topic in topics:
            topic.leave(self)
