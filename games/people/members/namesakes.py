"""A member's label is theirs alone in their club. Of two with one name, the later is numbered, as in "Ann (2)"."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from msgspec.structs import replace

from games.core.names.labels import Person, name_key, told_apart
from games.models import Club, Member, Seat
from games.models.prepared import prepared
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


@prepared
def _with_a_label(club: Club, newcomer_id: int) -> QuerySet[Member, Any]:
    has_a_seat = Exists(Seat.objects.filter(member=OuterRef("id")))
    return _as_rows(Member.objects.filter(~Q(status__in=membership.GONE) | Q(id=newcomer_id) | has_a_seat, club=club))


def renumber(club: Club, member_id: int) -> None:
    """Give a member who is new, or has a new name, the lowest number that is free. The caller holds the club's lock.

    Nobody else's label changes, except that an account goes before guests of its name who have yet to play. Members
    whom the club reads as one may share a label.
    """
    to_a_friend = not club.is_among_strangers
    people = _people(_with_a_label(club, member_id).all())
    member = people.pop(member_id)
    holders = membership.holders_in(club)
    holder_id = holders.get(member_id, member_id)
    people = {key: person for key, person in people.items() if holders.get(key, key) != holder_id}
    to_number = {member_id: member}
    if not member.is_guest and not member.given_name:
        for guest_id in _namesakes_yet_to_play(member, people):
            to_number[guest_id] = people.pop(guest_id)

    taken = {name_key(person, to_a_friend=to_a_friend) for person in people.values()}
    for each_id, person in to_number.items():
        numbered = told_apart(replace(person, namesake_number=1), taken, to_a_friend=to_a_friend)
        taken.add(name_key(numbered, to_a_friend=to_a_friend))
        if numbered != person:
            Member.objects.filter(id=each_id).update(namesake_number=numbered.namesake_number)


def _namesakes_yet_to_play(account: Person, people: dict[int, Person]) -> list[int]:
    alike = [key for key, each in people.items() if each.is_guest and each.name.casefold() == account.name.casefold()]
    have_played = Seat.objects.filter(member__in=alike, match__begun_at__isnull=False).values_list("member", flat=True)
    return sorted(set(alike) - set(have_played))
