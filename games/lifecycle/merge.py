"""A merge gives a guest's games to the player whom that guest has turned out to be."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.models import Player


class DoubleEntry(NamedTuple):
    """A tournament that both players had entered. Both entries stay in it."""

    title: str
    link: str
    is_finished: bool
    is_guests_kept: bool  # The entry that the guest played is the player's from now on.


@dataclass
class Merge:
    """The two players, and what the one who remains has to be told."""

    guest: Player
    player: Player
    second_attempts: int = 0  # the guest's hands that came along, but count for nothing
    shared_races: int = 0  # seats that stay the guest's, since the player has one in the same race
    double_entries: list[DoubleEntry] = field(default_factory=list)
