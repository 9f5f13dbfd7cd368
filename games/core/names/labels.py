"""The name that a viewer is shown for a player. Every page, message and file takes it from `shown_name`."""

from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from games.core.names.cleaning import DELETED
from games.core.names.faces import Face, face_of

HIDDEN = "•••"


class Person(Struct, frozen=True, gc=False):
    """A player, with what one club calls them. Outside a club the last two fields keep their defaults."""

    id: int
    name: str
    username: str | None = None  # A guest has none.
    is_bot: bool = False
    is_active: bool = True
    is_flagged: bool = False
    is_deleted: bool = False
    face_number: int = 0
    given_name: str = ""  # The club's organiser gave it, and it stands in for the player's own.
    namesake_number: int = 1

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def face(self) -> Face:
        return face_of(self.id, self.face_number, is_bot=self.is_bot, is_deleted=self.is_deleted)


@dataclass(frozen=True, kw_only=True)
class Nametag:
    """All that a page may say of who a player is."""

    name: str
    face: Face
    guest: bool
    bot: bool
    deleted: bool
    profile: str | None  # This is the account's name for a link, unless that would tell more than `name` does.
    ghost: bool = False
    friend: bool = False  # The viewer knows them, and need not be told that they are a guest.


def shown_name(person: Person, *, to_a_friend: bool) -> str:
    """Return the person's name in their club, with its number if a namesake was there first.

    A flagged name is shown only to a friend: the player themselves, or someone in a club that was formed by a link.
    """
    if person.given_name:
        name = person.given_name
    elif person.is_deleted:
        return DELETED
    elif person.is_flagged and not to_a_friend:
        name = HIDDEN
    else:
        name = person.name
    return name if person.namesake_number == 1 else f"{name} ({person.namesake_number})"


def nametag(person: Person, *, to_a_friend: bool, is_ghost: bool = False, to_an_onlooker: bool = False) -> Nametag:
    """Return a person as a viewer is shown them. An onlooker could be anyone, and is always told who is a guest."""
    name = shown_name(person, to_a_friend=to_a_friend)
    return Nametag(
        name=name,
        face=person.face,
        guest=person.is_guest and not person.is_deleted,
        bot=person.is_bot,
        deleted=person.is_deleted and not person.given_name,
        profile=person.username if person.is_active and name.startswith(person.name) else None,
        ghost=is_ghost,
        friend=to_a_friend and not to_an_onlooker,
    )


def name_key(person: Person, *, to_a_friend: bool) -> str:
    """Return a key that two people share if a reader could not tell their shown names apart."""
    return shown_name(person, to_a_friend=to_a_friend).casefold()


def told_apart(person: Person, taken: Container[str], *, to_a_friend: bool) -> Person:
    """Raise the person's number until their `name_key` is not taken. Deleted players are never told apart."""
    if person.is_deleted and not person.given_name:
        return person
    while name_key(person, to_a_friend=to_a_friend) in taken:
        person = replace(person, namesake_number=person.namesake_number + 1)
    return person


def bot_names(names_by_seat: Mapping[int, str]) -> dict[int, str]:
    """Return the name of each bot at a table, by its seat's number. One that fills several is numbered from 1."""
    seats_of = defaultdict(list)
    for seat, name in sorted(names_by_seat.items()):
        seats_of[name].append(seat)
    return {
        seat: f"{name} {count}" if len(seats) > 1 else name
        for name, seats in seats_of.items()
        for count, seat in enumerate(seats, start=1)
    }
