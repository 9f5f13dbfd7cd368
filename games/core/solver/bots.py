"""A bot plays a whole hand by taking the honest player's advice, run by run, at a person's pace."""

import random
from enum import Enum

from games.core.rules.line import DRAW, Line
from games.core.rules.position import Position
from games.core.solver.honest import Effort, advise
from games.core.solver.view import View

TWINS_LAG = 0.15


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


def play(position: Position, level: Level, seed: int, twins_before: int = 0) -> tuple[Line, tuple[int, ...]]:
    """Play a hand to its end. Return the line, and the time of each of its moves in milliseconds.

    Bots of one level would often play alike. So the second at a table goes its own way at its first choice between two
    cards, the third at its second, and each is a little slower than the last.
    """
    effort, think_seconds = level.value
    think_seconds *= 1 + TWINS_LAG * twins_before
    rng, line, times, choices = random.Random(seed), "", [1500], 0
    while not position.is_over:
        run = advise(View.of(position), effort, rng.getrandbits(32))
        others = [move for move in position.legal_moves() if move not in (DRAW, run[0])]
        if others and run[0] != DRAW and (choices := choices + 1) == twins_before:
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
