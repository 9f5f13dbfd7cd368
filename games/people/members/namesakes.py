"""A member's label is theirs alone in their club. Of two with one name, the later is numbered, as in "Ann (2)"."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from msgspec.structs import replace

from games.core.names.labels import Person, name_key, told_apart
from games.models import Club, Member, Seat
from games.people.members import membership

_OF_THE_PLAYER = ("id", "name", "username", "is_bot", "is_active", "is_flagged", "is_deleted", "face_number")


def person_columns(player: str, member: str) -> list[str]:
    """Return the columns of a `Person`, for a query that reaches a player and a member by these prefixes."""
    return [*(player + column for column in _OF_THE_PLAYER), f"{member}given_name", f"{member}namesake_number"]


def people_among(members: QuerySet[Member]) -> dict[int, Person]:
    """Return each member by the id of their membership, without the cost of making model instances."""
    return _people(_as_rows(members))


def _as_rows(members: QuerySet[Member]) -> QuerySet[Member, Any]:
    return members.order_by("id").values_list("id", *person_columns("player__", ""))


def _people(rows: Iterable[Any]) -> dict[int, Person]:
    return {member_id: Person(*columns) for member_id, *columns in rows}


def _has_a_label() -> Q:
    return ~Q(status__in=membership.GONE) | Q(Exists(Seat.objects.filter(member=OuterRef("id"))))


class _Labels(NamedTuple):
    """These are the people who have a label in one club, by their membership's id, and the one who is to get one."""

    member_id: int
    people: dict[int, Person]
    to_a_friend: bool

    def guests_alike(self) -> list[int]:
        """Return the guests who have the member's name, if that is the name of an account."""
        account = self.people[self.member_id]
        if account.is_guest or account.given_name:
            return []
        name = account.name.casefold()
        return [key for key, each in self.people.items() if each.is_guest and each.name.casefold() == name]

    def renumber(self, holders: dict[int, int], giving_way: set[int]) -> dict[int, int]:
        """Number the member and then the guests who give way to them, and return the numbers that have changed."""
        holder_id = holders.get(self.member_id, self.member_id)
        others = [key for key in self.people if holders.get(key, key) != holder_id]
        staying = (self.people[key] for key in others if key not in giving_way)
        taken = {name_key(person, to_a_friend=self.to_a_friend) for person in staying}
        changed = {}
        for key in (self.member_id, *(key for key in others if key in giving_way)):
            numbered = told_apart(replace(self.people[key], namesake_number=1), taken, to_a_friend=self.to_a_friend)
            taken.add(name_key(numbered, to_a_friend=self.to_a_friend))
            if numbered != self.people[key]:
                self.people[key], changed[key] = numbered, numbered.namesake_number
        return changed


def renumber(club: Club, member_id: int) -> None:
    """Give a member who is new, or has a new name, the lowest number that is free. The caller holds the club's lock.

    Nobody else's label changes, except that an account goes before guests of its name who have yet to play. Members
    whom the club reads as one may share a label.
    """
    people = _people(_as_rows(Member.objects.filter(_has_a_label() | Q(id=member_id), club=club)))
    _renumber([_Labels(member_id, people, not club.is_among_strangers)], membership.holders_in(club))


def renumber_all(members: QuerySet[Member]) -> None:
    """Do what `renumber` does for each of one player's memberships, in a few queries for all of their clubs."""
    others = Member.objects.filter(club=OuterRef("club")).exclude(id=OuterRef("id"))
    members = members.filter(Exists(others) | Q(namesake_number__gt=1))
    own = list(members.order_by("id").values_list("id", "club", "club__is_among_strangers"))
    club_ids = {club_id for _, club_id, _ in own}
    labelled: Any = Member.objects.filter(_has_a_label() | Q(id__in=members), club__in=club_ids).order_by("id")
    people: dict[int, dict[int, Person]] = defaultdict(dict)
    for club_id, member_id, *columns in labelled.values_list("club", "id", *person_columns("player__", "")):
        people[club_id][member_id] = Person(*columns)
    clubs = [
        _Labels(member_id, people[club_id], not is_among_strangers) for member_id, club_id, is_among_strangers in own
    ]
    _renumber(clubs, membership.holders_in_all(club_ids))


def _renumber(clubs: list[_Labels], holders: dict[int, int]) -> None:
    alike = [guest_id for labels in clubs for guest_id in labels.guests_alike()]
    have_played = Seat.objects.filter(member__in=alike, match__begun_at__isnull=False).values_list("member", flat=True)
    giving_way = set(alike) - set(have_played)
    by_number = defaultdict(list)
    for labels in clubs:
        for member_id, number in labels.renumber(holders, giving_way).items():
            by_number[number].append(member_id)
    for number, member_ids in by_number.items():
        Member.objects.filter(id__in=member_ids).update(namesake_number=number)
