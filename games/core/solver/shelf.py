"""The shelf holds what `make drills` has worked out: the shared drills, the bots' handicaps, and the offline deals."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec

from games.core.rules.line import Line, Move
from games.core.solver.bots import Level
from games.core.solver.drills import Choice
from games.core.solver.habits import Habit

DRILLS, BOTS = files(__package__) / "drills.json", files(__package__) / "bots.json"
OFFLINE_DEALS = files(__package__) / "offline.json"


class Shelved(NamedTuple):
    """A shared drill is the position that a line reaches in a deal, under the standard rule."""

    deal: str
    line: Line
    choices: dict[Move, Choice]


@cache
def drills() -> dict[Habit, list[Shelved]]:
    return msgspec.json.decode(DRILLS.read_bytes(), type=dict[Habit, list[Shelved]])


@cache
def handicaps() -> dict[Level, float]:
    return {Level.of(code): figure for code, figure in msgspec.json.decode(BOTS.read_bytes()).items()}


@cache
def offline_deals() -> list[tuple[str, int]]:
    """Return each deal's packed cards, and its par. They were shuffled, so no number deals them in a match."""
    return msgspec.json.decode(OFFLINE_DEALS.read_bytes(), type=list[tuple[str, int]])
