"""Read the short tally of wins that a member is shown beside their club's turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import IntegerField, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from games.models import Club, Member
from games.models.prepared import prepared
from games.people.members import membership, standings
from games.people.members.listing import with_names
from games.play.turns.scores import OpenScore, open_totals

TALLIED = 3


@dataclass(frozen=True)
class Tally:
    member: Member
    wins: int
    is_yours: bool


def tally(club: Club, own: Member, open_races: Sequence[OpenScore]) -> list[Tally]:
    """Return a member's wins, and those of the two others who have most. It is empty until somebody has won.

    Leading one of the open turns counts as a win.
    """
    standings.bring_up_to_date(club)
    added = open_totals(open_races)
    rows = {*_own_wins(club, own.id).all(), *_others_wins(club, own.id).all(TALLIED - 1)}
    ahead = {row.hand.holder_id for race in open_races for row in race.rows[:TALLIED]}
    if unread := ahead - {each.id for each in rows}:
        rows.update(_with_wins(club).filter(id__in=unread))
    for each in rows:
        each.wins += added.wins[each.id]
        each.races += added.races[each.id]
    in_order = sorted(rows, key=lambda each: (each != own, -each.wins, -each.races, each.id))
    tallies = [Tally(each, each.wins, each == own) for each in in_order[:TALLIED]]
    return tallies if len(tallies) > 1 and any(each.wins for each in tallies) else []


@prepared
def _own_wins(club: Club, member_id: int) -> QuerySet[Any]:
    return _with_wins(club).filter(id=member_id)


@prepared
def _others_wins(club: Club, member_id: int) -> QuerySet[Any]:
    return _with_wins(club).exclude(id=member_id).order_by("-wins", "-races", "id")


def _with_wins(club: Club) -> QuerySet[Any]:
    figures = {name: Coalesce(Cast(KT(f"totals__{name}"), IntegerField()), 0) for name in ("wins", "races")}
    return with_names(membership.members_of(club)).annotate(**figures)
