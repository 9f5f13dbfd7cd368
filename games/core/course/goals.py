"""A goal is something to do in one hand, and earns a star. `js/game/goals.js` ticks goals off by the same rules."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.core.rules.cards import Card, rank_of
from games.core.rules.deal import STOCK_CARDS
from games.core.rules.line import DRAW, PLAYS, Line, without_undos

GOOD_RUN = 5  # A goal of several runs counts those of at least this many cards.

Columns = Sequence[Sequence[Card]]


class Aim(StrEnum):
    PAR = "par"  # At most `figure` cards are left.
    CLEAR = "clear"  # No card is left.
    START = "start"  # At most `figure` cards are left, early in the hand.
    RUN = "run"  # One run has `figure` cards.
    RUNS = "runs"  # There are `figure` good runs.
    COLUMNS = "columns"  # `figure` columns are empty.
    KINGS = "kings"  # No King is left in the columns.
    QUEENS = "queens"
    ACES = "aces"


RANK_TO_REMOVE = {Aim.KINGS: "K", Aim.QUEENS: "Q", Aim.ACES: "A"}


class Goal(NamedTuple):
    aim: Aim
    figure: int = 0
    spare: int = 0  # It must be met while the stock still has this many cards.

    def is_met(self, columns: Columns, line: Line) -> bool:
        """Say whether a line meets the goal, on a deal with these columns. Moves that were undone do not count."""
        runs = without_undos(line).split(DRAW)[: STOCK_CARDS - self.spare + 1]
        if self.aim is Aim.RUN:
            return max(map(len, runs)) >= self.figure
        if self.aim is Aim.RUNS:
            return sum(len(run) >= GOOD_RUN for run in runs) >= self.figure
        played = "".join(runs)
        left = [cards[: len(cards) - played.count(move)] for move, cards in zip(PLAYS, columns, strict=True)]
        if self.aim is Aim.COLUMNS:
            return sum(not cards for cards in left) >= self.figure
        if self.aim in RANK_TO_REMOVE:
            return all(rank_of(card) != RANK_TO_REMOVE[self.aim] for cards in left for card in cards)
        return sum(map(len, left)) <= self.figure
