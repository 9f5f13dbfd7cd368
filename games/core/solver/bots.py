"""A bot plays a whole hand by taking the honest player's advice, run by run, at a person's pace."""

import random
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from games.core.rules.line import DRAW, Line, Move
from games.core.rules.position import Position
from games.core.rules.story import runs
from games.core.solver.honest import Effort, advise
from games.core.solver.view import View

TWINS_LAG = 0.15
OTHER_CARDS_TRIED, CARDS_OVERLOOKED = 4, 10


class Level(Enum):
    """Each level of bot has an effort, and the seconds that it usually takes to think."""

    ROOKIE = (Effort.GLANCE, 2.4)
    REGULAR = (Effort.COUNT, 2.9)
    PRO = (Effort.THINK, 2.6)

    @classmethod
    def of(cls, code: str) -> "Level":
        return cls[code.upper()]

    @property
    def code(self) -> str:
        """Return the level's name as it stands in the database, in forms and on the wire."""
        return self.name.lower()

    @property
    def bot_name(self) -> str:
        return self.name.title()


class _Detour(NamedTuple):
    """A bot leaves its advice once: at its nth chance, it plays another card, or else overlooks one and draws."""

    nth: int
    is_a_draw: bool = False

    def moves(self, position: Position, advised: Move) -> list[Move]:
        if advised == DRAW:
            return []
        return [move for move in position.legal_moves() if move != advised and (move == DRAW) == self.is_a_draw]


def play(position: Position, level: Level, seed: int, twins: Sequence[Line] = ()) -> tuple[Line, tuple[int, ...]]:
    """Play a hand to its end. Return the line, and the time of each of its moves in milliseconds.

    `twins` are the lines of the same bot's earlier seats at the table. Each further seat is a little slower, and
    looks for a detour that gives it runs of its own.
    """
    effort, think_seconds = level.value
    think_seconds *= 1 + TWINS_LAG * len(twins)
    taken = [runs(line) for line in twins]
    for detour in _detours(len(twins)):
        line, times = _play(position, effort, think_seconds, random.Random(seed), detour)
        if runs(line) not in taken:
            break
    return line, times


def _detours(twins: int) -> Iterator[_Detour]:
    """Yield the detours to try, the cheapest first. The first bot at a table takes none, since no chance is the 0th.

    Each card that is overlooked gives different runs, and there are more of those than a table has seats.
    """
    yield from (_Detour(twins + tried) for tried in range(OTHER_CARDS_TRIED))
    yield from (_Detour(nth, is_a_draw=True) for nth in range(1, CARDS_OVERLOOKED + 1))


def _play(
    position: Position, effort: Effort, think_seconds: float, rng: random.Random, detour: _Detour
) -> tuple[Line, tuple[int, ...]]:
    line, times, chances = "", [1500], 0
    while not position.is_over:
        run = advise(View.of(position), effort, rng.getrandbits(32))
        others = detour.moves(position, run[0])
        if others and (chances := chances + 1) == detour.nth:
            run = rng.choice(others)
        for index, move in enumerate(run):
            # A run is thought out before its first card, and a draw with nothing to play needs only a look.
            if index > 0:
                seconds = 0.75
            elif move == DRAW:
                seconds = think_seconds / 2
            else:
                seconds = think_seconds
            times.append(times[-1] + round(1000 * seconds * rng.uniform(0.6, 1.5)))
            line, position = line + move, position.after(move)
    return line, tuple(times[1:])
