"""The socket of a match: parse a message, call one service, answer."""

import asyncio
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.http import parse_cookie

from games import clock
from games.jobs import Busy
from games.limits import Limit, TooOften
from games.live import caddie
from games.live.census import census
from games.live.database import Unavailable, in_database
from games.live.hub import hub
from games.live.keeper import Keeper
from games.live.tasks import spawn
from games.models import Match
from games.protocol import inbound, outbound
from games.protocol.codes import parse_code
from games.protocol.inbound import Inbound, Refused
from games.protocol.outbound import Close, Message
from games.protocol.table import Phase, Seat, Table
from games.queries import sessions
from games.queries.days import is_sealed
from games.queries.tables import find_table
from games.rules.line import UNDO
from games.services import bots, lobby, moves, practice, rematch
from games.solver.bots import Level


class MatchConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = None  # type: ignore[assignment]  # The hub listens for the whole process.

    base_send: Any
    player_id: int | None = None
    identity: sessions.Identity | None = None
    is_blocked = False
    keeper: Keeper | None = None
    next_ping: asyncio.TimerHandle | None = None
    counted_at: str | None = None  # its address, once the census has it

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
                census.release(self.counted_at, self.player_id)

    async def connect(self) -> None:
        # A socket must be accepted before it can be closed with a code that the page can explain.
        await self.accept()
        cookies = parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        address = self.scope["client"][0]  # type: ignore[index]
        try:
            Limit.CONNECTIONS.spend(address)
            Limit.WRONG_CODES.check(address)
            table, sealed = await in_database(self._identify, cookies.get(settings.SESSION_COOKIE_NAME))
            if table is None:
                Limit.WRONG_CODES.spend(address)
                await self.dismiss(Close.UNKNOWN_MATCH)
            elif sealed:
                await self.dismiss(Close.SEALED)
            elif not census.admit(address, self.player_id):
                await self.dismiss(Close.TOO_MANY_SOCKETS)
            else:
                self.counted_at = address
                self.keeper = await hub.enter(self, table)
                if self.is_blocked:
                    await self._reply(outbound.error(Refused("blocked", "The host of this site has blocked you.")))
        except TooOften:
            await self.dismiss(Close.TOO_FAST)
        except Unavailable:
            await self.dismiss(Close.UNAVAILABLE)

    def _identify(self, session_key: str | None) -> tuple[Table | None, bool]:
        """Note who this is. Gives the match, and whether it is sealed to them."""
        code = parse_code(self.scope["url_route"]["kwargs"]["code"])
        self.identity = sessions.identify(session_key)
        self.player_id = self.identity.player_id if self.identity else None
        self.is_blocked = self.identity is None and sessions.blocked_player(SessionStore(session_key)) is not None
        table = find_table(code) if code else None
        return table, table is not None and is_sealed(table.id, table.sealed_until, self.player_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.keeper is None:
            return
        try:
            await self._obey(self.keeper, inbound.parse(text_data))
        except Refused as refusal:
            await self._reply(outbound.error(refusal))
        except Match.DoesNotExist:
            await self.dismiss(Close.UNKNOWN_MATCH)
        except (TooOften, Busy) as refusal:
            await self._reply(outbound.error(Refused("too_often", str(refusal))))

    async def _obey(self, keeper: Keeper, message: Inbound) -> None:
        if isinstance(message, inbound.Ping):
            self._expect_a_ping(message.next_within_ms)
            await self._reply({"type": "pong"})
            return
        player_id = moves.own_seat(keeper.room.table, self.player_id).player_id
        match message:
            case inbound.Move(moves=line):
                if UNDO in line and not keeper.room.table.is_practice:
                    raise Refused("practice_only", "Undo is for practice alone.")
                await hub.writer.store(keeper, self, player_id, message)
            case inbound.Ready():
                await keeper.ask(lobby.ready, player_id)
            case inbound.Start():
                await keeper.ask(lobby.start, player_id)
            case inbound.Leave(seat=seat):
                await keeper.ask(lobby.leave, player_id, seat)
            case inbound.Stop(hole=hole):
                await keeper.ask(moves.stop, player_id, hole)
            case inbound.EndWait(hole=hole):
                await keeper.ask(moves.end_wait, player_id, hole)
            case inbound.Bot(level=level):
                Limit.BOTS.spend(player_id)
                await keeper.ask(bots.seat_a_bot, player_id, Level[level.upper()])
            case inbound.Hint(hole=hole):
                Limit.HINTS.spend(player_id)
                spawn(self._hint(await keeper.ask(practice.take_help, player_id, hole), hole))
            case inbound.Rematch():
                Limit.OWN_MATCHES.spend(player_id)
                await self._reply({"type": "rematch", "code": await keeper.ask(rematch.rematch, player_id)})

    def _expect_a_ping(self, within_ms: int | None) -> None:
        if self.next_ping:
            self.next_ping.cancel()
        if within_ms is not None:
            self.next_ping = asyncio.get_running_loop().call_later(within_ms / 1000, self._miss_a_ping)

    def _miss_a_ping(self) -> None:
        """A dead connection would pass for a ready player for over a minute, and the race would start without them."""
        if self.keeper and self.keeper.room.table.phase(clock.now()) is Phase.LOBBY:
            spawn(self.dismiss(Close.SILENT))

    async def _hint(self, seat: Seat, hole: int) -> None:
        """In the background, so that play goes on while the caddie thinks."""
        try:
            await self._reply(await caddie.hint(seat, hole))
        except Busy as refusal:
            await self._reply(outbound.error(Refused("too_often", str(refusal))))

    async def deliver(self, text: str) -> None:
        try:  # noqa: SIM105  # This runs for every delivery, and suppress() costs more.
            await self.base_send({"type": "websocket.send", "text": text})
        except Disconnected:
            pass

    async def dismiss(self, code: Close) -> None:
        self._leave()
        with suppress(Disconnected):
            await self.close(code.value)

    async def _reply(self, message: Message) -> None:
        await self.deliver(outbound.encode(message))

    def _leave(self) -> None:
        self._expect_a_ping(None)
        if keeper := self.keeper:
            self.keeper = None
            keeper.room.release(self)
            keeper.check()
