"""The socket of a tournament's own pages follows the standings. It accepts no message but a ping."""

from games.live.base_consumer import BaseConsumer
from games.live.process import live
from games.protocol import inbound, outbound
from games.protocol.refusals import Cause, Refused
from games.tournaments.finding import find_tournament


class ScreenConsumer(BaseConsumer[int]):
    def find(self, code: str) -> int | None:
        tournament = find_tournament(code, self.scope["url_route"]["kwargs"].get("number"))
        return tournament.contest_id if tournament else None

    async def follow(self, found: int) -> None:
        topic = live.tournament(found)
        self.topics = (topic,)
        topic.watch(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            if not isinstance(inbound.parse(text_data), inbound.Ping):
                raise Refused(Cause.NOT_SEATED)
            await self.reply(outbound.Pong())
        except Refused as refused:
            await self.reply(outbound.refusal(refused))
