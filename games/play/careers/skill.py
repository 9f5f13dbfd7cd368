"""Read the hands from which a handicap is worked out. None is a hand that the viewer may not know of."""

from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from games.core.results import handicap as handicaps
from games.core.results.handicap import Handicap, Judged
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.core.solver.habits import Habit
from games.core.solver.judge import Slip
from games.matches import access
from games.matches.ways import WAYS
from games.models import Hand
from games.play.careers.selection import Selection

MAX_HANDS_READ = 200
# A match of any other way is private because it is never listed, and not because its player chose that.
_IS_PRIVATE_BY_CHOICE = Q(
    seat__match__private=True, seat__match__kind__in=[way.name for way in WAYS.values() if way.is_listed]
)
_COLUMNS = (
    "id",
    "seat__finished_at",
    "lost",
    "slips",
    "share",
    "on_record",
    "seat__match__rule",
    "seat__match__quality",
)


class Skill(NamedTuple):
    hands: list[Judged]  # the newest first
    waiting: int  # how many hands among those have yet to be judged

    @property
    def handicap(self) -> Handicap | None:
        return handicaps.handicap(self.hands)

    @property
    def is_complete(self) -> bool:
        """Say whether there are no older hands."""
        return len(self.hands) + self.waiting < MAX_HANDS_READ

    def history(self) -> list[tuple[int, Handicap]]:
        """Return the handicap as it was after each hand, with the hand's time, the oldest first."""
        return list(handicaps.history(self.hands, is_complete=self.is_complete))[::-1]


def skill_of(selection: Selection) -> Skill:
    """Read the latest hands. If so many were dropped unplayed that they fill no window, look past those."""
    hands = measured(selection).order_by("-seat__finished_at", "-seat__match", "-id")
    skill = _read(hands)
    if skill.is_complete or sum(hand.share for hand in skill.hands) >= handicaps.WINDOW:
        return skill
    return _read(hands.exclude(share=0, lost=0))


def _read(hands: QuerySet[Hand]) -> Skill:
    rows: list[Any] = list(hands.values_list(*_COLUMNS, named=True)[:MAX_HANDS_READ])
    judged = [_judged(row) for row in rows if row.lost is not None]
    return Skill(judged, waiting=len(rows) - len(judged))


def measured(selection: Selection) -> QuerySet[Hand]:
    hands = Hand.objects.filter(is_measured=True, **selection.conditions("seat__"))
    if selection.is_own:
        return hands
    return hands.exclude(_IS_PRIVATE_BY_CHOICE | access.in_contests_awaiting_their_end("seat__match__"))


def _judged(row: Any) -> Judged:
    weight = handicaps.weight(Rule(row.seat__match__rule), Quality(row.seat__match__quality))
    slips = [Slip(at, Habit(habit), cost * weight) for at, habit, cost in row.slips]
    return Judged(row.id, row.seat__finished_at, row.lost * weight, slips, row.share, row.on_record)
