"""A bot's whole hand: the honest player's advice, taken turn by turn, at a person's pace."""

import random
from enum import Enum

from games.rules.line import DRAW, Line
from games.rules.position import Position
from games.solver.honest import Effort, advise
from games.solver.view import View


class Level(Enum):
    """Each with its effort, and its usual seconds for a think."""

    ROOKIE = (Effort.GLANCE, 2.4)
    REGULAR = (Effort.COUNT, 2.9)
    PRO = (Effort.THINK, 2.6)

    @property
    def bot_name(self) -> str:
        return self.name.title()


def play(position: Position, level: Level, seed: int) -> tuple[Line, tuple[int, ...]]:
    """The line, and the time of each of its moves."""
    effort, think_seconds = level.value
    chance, line, times = random.Random(seed), "", [1500]
    while not position.is_over:
        for index, move in enumerate(advise(View.of(position), effort, chance.getrandbits(32))):
            # A run is thought out before its first card, and a draw with nothing to play needs only a look.
            seconds = 0.75 if index else think_seconds / 2 if move == DRAW else think_seconds
            times.append(times[-1] + round(1000 * seconds * chance.uniform(0.6, 1.5)))
            line, position = line + move, position.after(move)
    return line, tuple(times[1:])
