"""The cards left, the stock left and the score can all be told from a line with no undo, without seeing a card."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.rules.deal import COLUMN_CARDS, STOCK_CARDS
from games.core.rules.line import DRAW, Line


class Counts(NamedTuple):
    left: int
    stock_left: int

    @classmethod
    def after(cls, line: Line) -> "Counts":
        draws = line.count(DRAW)
        return cls(COLUMN_CARDS - len(line) + draws, STOCK_CARDS - draws)

    @property
    def score(self) -> int:
        """Return the cards left in the columns or, on a clear, minus the unused stock. Lower is better."""
        return self.left or -self.stock_left


def time_of_the_score(line: Line, times: Sequence[int]) -> int:
    """Return the time of the last move that was not a draw, or 0 if no card was played."""
    played = len(line.rstrip(DRAW))
    return times[played - 1] if played else 0
