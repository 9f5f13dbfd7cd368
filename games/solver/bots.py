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

    @classmethod
    def of(cls, code: str) -> "Level":
        return cls[code.upper()]

    @property
    def code(self) -> str:
        """In the database, in forms and on the wire."""
        return self.name.lower()

    @property
    def bot_name(self) -> str:
        return self.name.title()


def play(position: Position, level: Level, seed: int) -> tuple[Line, tuple[int, ...]]:
    """The line, and the time of each of its moves."""
    effort, think_seconds = level.value
    rng, line, times = random.Random(seed), "", [1500]
    while not position.is_over:
        for index, move in enumerate(advise(View.of(position), effort, rng.getrandbits(32))):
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
