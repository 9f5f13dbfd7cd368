"""The socket of a match parses each message, calls one service and answers."""

import asyncio
from typing import assert_never

from games.core import clock
from games.core.protocol import inbound, outbound
from games.core.protocol.codes import parse_code
from games.core.protocol.inbound import FromASeat, Inbound, Phrase
from games.core.protocol.outbound import Close
from games.core.protocol.refusals import Cause, Refused, TryLater
from games.core.protocol.table import Phase, Seat, Table
from games.core.rules.line import UNDO
from games.core.solver.bots import Level
from games.infrastructure.limits import Limit
from games.live import slow_work
from games.live.base_consumer import BaseConsumer
from games.live.database import in_database
from games.live.match_topic import MatchTopic
from games.live.process import live
from games.live.tasks import spawn
from games.matches import access, bots, lobby, moves
from games.matches.moves import take_help
from games.models import Match
from games.people.members import membership
from games.play.clubs import admission, reactions, rematch


class MatchConsumer(BaseConsumer[Table]):
    match: MatchTopic | None = None
    next_ping: asyncio.TimerHandle | None = None

    def find(self) -> Table | None:
        return self._find(parse_code(self.asked["code"]))

    def _find(self, code: str | None) -> Table | None:
        table = access.table_for_a_socket(code, self.player_id) if code else None
        if table and table.club_id and membership.find_seatable(table.club_id, self.player_id):
            self.invitation = table.invitation
        return table

    async def follow(self, found: Table) -> None:
        self.match = live.match(found)
        self.topics = (self.match,) if self.player_id is None else (self.match, live.player(self.player_id))
        if found.allows.in_step and found.contest_id:
            self.topics += (live.tournament(found.contest_id),)
        for topic in self.topics:
            topic.join(self)
        await self.match.show(found)
        if self.is_blocked:
            await self.reply(outbound.refusal(Refused(Cause.BLOCKED)))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.match is None:
            return
        try:
            await self._handle(self.match, inbound.parse(text_data))
        except Refused as refused:
            await self.reply(outbound.refusal(refused))
        except Match.DoesNotExist:
            await self.dismiss(Close.UNKNOWN_MATCH)

    async def _handle(self, topic: MatchTopic, message: Inbound) -> None:
        match message:
            case inbound.Ping(next_within_ms=within_ms):
                self._expect_a_ping(within_ms)
                await self.reply(outbound.Pong())
            case inbound.React(phrase=phrase):
                await self._react(topic, phrase)
            case inbound.Admit(knock=knock, place=member_id):
                await topic.call_service(admission.admit, self.player_id, knock, member_id)
            case inbound.Decline(knock=knock):
                await topic.call_service(admission.decline, self.player_id, knock)
            case _:
                await self._handle_from_racer(topic, topic.table.own_seat(self.player_id).player_id, message)

    async def _handle_from_racer(self, topic: MatchTopic, player_id: int, message: FromASeat) -> None:
        match message:
            case inbound.Move(moves=line):
                if UNDO in line and not topic.table.allows.help:
                    raise Refused(Cause.NO_UNDO)
                await live.writer.store(topic, self, player_id, message)
            case inbound.Ready(edition=edition):
                await topic.call_service(lobby.ready, player_id, edition)
            case inbound.Start():
                await topic.call_service(lobby.start, player_id)
            case inbound.Leave(seat=seat):
                await topic.call_service(lobby.leave, player_id, seat)
            case inbound.Stop(hole=hole):
                await topic.call_service(moves.stop, player_id, hole)
            case inbound.EndWait(hole=hole):
                await topic.call_service(moves.end_wait, player_id, hole)
            case inbound.Bot(level=level):
                Limit.BOTS.spend(player_id)
                await topic.call_service(bots.seat_a_bot, player_id, Level.of(level))
            case inbound.Hint(hole=hole):
                Limit.HINTS.spend(player_id)
                spawn(self._hint(topic, await topic.call_service(take_help, player_id, hole), hole))
            case inbound.Rematch(follow=follow):
                Limit.OWN_MATCHES.spend(player_id)
                await self._lead_on(await topic.call_service(rematch.rematch, player_id), follow=follow)
            case _:
                assert_never(message)

    async def _lead_on(self, code: str, *, follow: bool) -> None:
        """Name the next match and, if asked to, become its socket. Nothing of the last match comes after that."""
        found = await in_database(self._find, code) if follow else None
        if found is None or self.match is None:
            await self.reply(outbound.RematchMade(code))
            return
        self.leave()
        await self.reply(outbound.RematchMade(code, followed=True))
        await self.follow(found)

    async def _react(self, topic: MatchTopic, phrase: Phrase) -> None:
        if self.is_blocked:
            raise Refused(Cause.BLOCKED)
        seat = topic.table.seat_of(self.player_id)
        Limit.REACTIONS.spend(self.player_id or f"{self.counted_address} at {topic.name}")
        if seat is None:
            Limit.CHEERS.spend(topic.name)
        topic.broadcast(outbound.Reaction(seat.number if seat else None, phrase))
        if seat and reactions.has_a_neighbour(topic.table):
            await topic.call_service(reactions.pass_on, seat, phrase)

    def _expect_a_ping(self, within_ms: int | None) -> None:
        if self.next_ping:
            self.next_ping.cancel()
        if within_ms is not None:
            self.next_ping = asyncio.get_running_loop().call_later(within_ms / 1000, self._miss_a_ping)

    def _miss_a_ping(self) -> None:
        """Close a socket in a lobby whose promised ping has not come.

        Otherwise a dead connection would pass for a ready player for over a minute, and the race would start without
        them.
        """
        if self.match and self.match.table.phase(clock.now()) is Phase.LOBBY:
            spawn(self.dismiss(Close.SILENT))

    async def _hint(self, topic: MatchTopic, seat: Seat, hole: int) -> None:
        """Work out a hint and send it. This runs in the background, so that play goes on meanwhile."""
        try:
            advice = await slow_work.hint(seat, hole)
            if self.match is topic:  # The socket may have gone on to a new deal meanwhile.
                await self.reply(advice)
        except TryLater as refused:
            await self.reply(outbound.refusal(refused))

    def leave(self) -> None:
        self._expect_a_ping(None)
        self.match = None
        super().leave()
