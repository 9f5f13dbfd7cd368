"""What one process tells another."""

from msgspec import Struct

from games.protocol.table import Table


class Moved(Struct, tag=1, array_like=True, gc=False):
    """A hand has grown, in a match that is otherwise as it was at that revision."""

    match_id: int
    revision: int
    hand_id: int
    moves: str
    times: tuple[int, ...]


class Changed(Struct, tag=2, array_like=True, gc=False):
    """The match has to be read again."""

    match_id: int
    revision: int


class Recheck(Struct, tag=3, array_like=True, gc=False):
    """Some of this player's sessions have ended."""

    player_id: int


Notice = Moved | Changed | Recheck
News = Notice | Table  # within a process the new table itself is handed over
