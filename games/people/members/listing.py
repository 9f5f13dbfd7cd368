"""A sentence names a few members of a club, and counts the rest."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.core.names.labels import Nametag
from games.models import Member

NAMED = 3  # So many people are named in a sentence, and the rest are counted.


@dataclass(frozen=True)
class People:
    """These are the first few of some members, and how many there are in all."""

    named: list[Member]
    count: int

    def __bool__(self) -> bool:
        return self.count > 0

    @property
    def more(self) -> int:
        return self.count - len(self.named)


def people_of(members: QuerySet[Member]) -> People:
    first = list(with_names(members).order_by("id")[: NAMED + 1])
    if len(first) <= NAMED:
        return People(first, len(first))
    return People(first[: NAMED - 1], members.count())


def with_names(members: QuerySet[Member]) -> QuerySet[Member]:
    return members.select_related("player", "club").defer("totals", "pairs")


def nametags_of(members: QuerySet[Member]) -> dict[int, Nametag]:
    """Return a nametag for each of these members' players, by id. One in several clubs goes by their oldest label."""
    return {member.player_id: member.nametag for member in with_names(members).order_by("-id")}
