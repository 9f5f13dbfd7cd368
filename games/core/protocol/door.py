"""A door holds those who wait to be let into a club, and says who may be told of them."""

from msgspec import Struct

MAX_ABSENT_GUESTS = 8


class NamedPlayer(Struct, frozen=True, gc=False):
    """A named player is someone who knocks, or a guest whose membership they may have lost.

    `id` is that of the knock, or of the member.
    """

    id: int
    player_id: int
    name: str


class Door(Struct, frozen=True, gc=False):
    """A door is a club's knocks and who may answer them. A table has one only while somebody knocks."""

    knocks: tuple[NamedPlayer, ...]
    may_answer: frozenset[int]  # the players who may let someone in
    guests: tuple[NamedPlayer, ...]  # the members who have no account, the newest first
    claimed: frozenset[int] = frozenset()  # the guests who have yet to say whether a newcomer is they

    def is_knocking(self, player_id: int | None) -> bool:
        return any(knock.player_id == player_id for knock in self.knocks)

    def role_of(self, player_id: int | None) -> tuple[bool, ...]:
        """Return a key that two players share if they are told the same of the door."""
        return player_id in self.may_answer, self.is_knocking(player_id), player_id in self.claimed

    def absent_guests(self, connected: set[int], seated: set[int]) -> list[NamedPlayer]:
        """Return the guest members who are not here, and whose membership someone who knocks may have lost.

        The likeliest come first: a guest with the name of someone who knocks, and then one whose seat stands empty.
        """
        names = {knock.name.casefold() for knock in self.knocks}
        here = connected | {knock.player_id for knock in self.knocks}
        away = [guest for guest in self.guests if guest.player_id not in here]
        away.sort(key=lambda guest: (guest.name.casefold() not in names, guest.player_id not in seated))
        return away[:MAX_ABSENT_GUESTS]
