"""What a way to play has to say about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.protocol.table import Allows, Table
from games.rules.places import Result

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Scope:
    """A kind of game on a profile. Several ways can count in one."""

    name: str
    label: "StrOrPromise"
    has_places: bool = True
    has_rivals: bool = False  # who can be raced again


@dataclass(frozen=True)
class Way:
    name: str  # `kind`, in the database and on the wire
    scope: Scope
    allows: Allows
    is_listed: bool = False  # on /watch/, unless the match is private
    title: "StrOrPromise" = ""  # for such a match, where its terms do not say enough
    lobby_title: "StrOrPromise" = ""
    lobby: str = "race/lobby.html"
    when_sealed: "StrOrPromise" = ""  # for a visitor who may not see it yet
    what_next: str = "ways/rematch.html"  # the main button of its result
    rematch_as: str = ""  # the name of its rematch's way, if that is another
    # Called once, under the match's lock, with the total of each seat by its number.
    at_finish: Callable[[Table, Mapping[int, Result]], None] | None = None
    # What it is played as instead, by who is seated when it begins.
    when_alone: "Way | None" = None
    with_a_bot: "Way | None" = None

    def for_seats(self, seats: int, *, has_a_bot: bool) -> "Way":
        if has_a_bot and self.with_a_bot:
            return self.with_a_bot
        if seats == 1 and self.when_alone:
            return self.when_alone
        return self
