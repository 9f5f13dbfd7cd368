"""The socket of a club's pages makes its member one of the company, and tells them who else is."""

from games.core.protocol.codes import parse_code
from games.live.base_consumer import BaseConsumer
from games.live.process import live
from games.people.members import membership


class ClubConsumer(BaseConsumer[int]):
    def find(self) -> int | None:
        """Return the club's id. To anyone but its players, a club looks like none."""
        own = membership.players().filter(player=self.player_id, club__holds_tournaments=False)
        return own.filter(club__code=parse_code(self.asked["code"])).values_list("club", flat=True).first()

    async def follow(self, found: int) -> None:
        assert self.player_id is not None
        self.topics = (live.club(found), live.player(self.player_id))
        for topic in self.topics:
            topic.join(self)
