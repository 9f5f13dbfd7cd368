"""Put names to the score of an open turn, for a member who has played it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from games.core.protocol.table import MAX_SEATS
from games.matches.placings import Placing, Placings
from games.models import Member
from games.people.members.listing import with_names
from games.play.turns.scores import OpenScore, Placed

MOST_REFRESHED = 24


class NamedHand(NamedTuple):
    member: Member
    placed: Placed
    is_yours: bool
    is_by_time: bool  # Another hand has the same score, and time has set the two apart.


@dataclass(frozen=True)
class SoFar:
    score: OpenScore

    @cached_property
    def hands(self) -> list[NamedHand]:
        return self._named(self.score.rows)

    @cached_property
    def first_hands(self) -> list[NamedHand]:
        """Return as many of the leading hands as a table has seats."""
        return self._named(self.score.rows[:MAX_SEATS])

    @property
    def placings(self) -> Placings:
        hands = [(each.member.nametag, each.placed) for each in self.first_hands]
        return Placings(Placing(who, row.place, row.hand.score, row.head_start, row.hand.time_ms) for who, row in hands)

    @property
    def has_few_hands(self) -> bool:
        """Say whether the list of hands is short enough for an open page to be sent it again every few seconds."""
        return len(self.score.rows) <= MOST_REFRESHED

    @property
    def leader(self) -> NamedHand:
        return self.first_hands[0]

    @property
    def path(self) -> str:
        """Return the path of the viewer's own result, which shows the turn's hands."""
        return reverse("result", args=[self.score.own_code])

    def _named(self, rows: list[Placed]) -> list[NamedHand]:
        members = with_names(Member.objects.all()).in_bulk([row.hand.holder_id for row in rows])
        places: dict[int, set[int]] = {}
        for row in rows:
            places.setdefault(row.net, set()).add(row.place)
        return [
            NamedHand(members[row.hand.holder_id], row, row is self.score.own, len(places[row.net]) > 1) for row in rows
        ]
