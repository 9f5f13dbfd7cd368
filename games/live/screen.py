"""The socket of a tournament's own pages follows the standings."""

from games.core.protocol.codes import parse_code
from games.live.base_consumer import BaseConsumer
from games.live.process import live
from games.play.tournaments.finding import find_tournament


class ScreenConsumer(BaseConsumer[int]):
    def find(self) -> int | None:
        code = parse_code(self.asked["code"])
        tournament = find_tournament(code, self.asked.get("number")) if code else None
        return tournament.contest_id if tournament else None

    async def follow(self, found: int) -> None:
        topic = live.tournament(found)
        self.topics = (topic,)
        topic.watch(self)
