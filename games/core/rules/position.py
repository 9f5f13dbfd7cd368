"""A position is where the cards lie at one moment of a hand. Each move gives a new position."""

from dataclasses import dataclass
from enum import StrEnum

from games.core.rules.cards import Card
from games.core.rules.counts import Counts
from games.core.rules.deal import Deal
from games.core.rules.line import DRAW, PLAYS, Line, Move, without_undos
from games.core.rules.rule import Rule


class Fault(StrEnum):
    EMPTY_COLUMN = "that column is empty"
    DOES_NOT_FIT = "that card does not fit the waste"
    EMPTY_STOCK = "the stock is empty"
    CLEARED = "the columns are clear"


class IllegalMove(Exception):
    """The move is well formed, but the position does not allow it."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Position:
    deal: Deal
    rule: Rule
    heights: tuple[int, ...]
    waste: Card
    draws: int

    @staticmethod
    def opening(deal: Deal, rule: Rule) -> "Position":
        return Position(deal, rule, tuple(map(len, deal.columns)), deal.waste, 0)

    @staticmethod
    def reached(deal: Deal, rule: Rule, line: Line) -> "Position":
        """Return the position that a line reaches from the start of a deal. The line may have undos."""
        return Position.opening(deal, rule).along(without_undos(line))

    def along(self, line: Line) -> "Position":
        """Return the position after all of a line's moves. The line must have no undo."""
        position = self
        for move in line:
            position = position.after(move)
        return position

    @property
    def left(self) -> int:
        return sum(self.heights)

    @property
    def stock_left(self) -> int:
        return len(self.deal.stock) - self.draws

    @property
    def is_clear(self) -> bool:
        return not any(self.heights)

    @property
    def is_over(self) -> bool:
        return self.is_clear or (self.stock_left == 0 and not self.legal_moves())

    @property
    def score(self) -> int:
        return Counts(self.left, self.stock_left).score

    def exposed(self, column: int) -> Card | None:
        height = self.heights[column]
        return self.deal.columns[column][height - 1] if height else None

    def legal_moves(self) -> list[Move]:
        plays = [
            PLAYS[column]
            for column in range(len(self.heights))
            if (card := self.exposed(column)) and self.rule.allows(card, onto=self.waste)
        ]
        return [*plays, DRAW] if self.stock_left and not self.is_clear else plays

    def after(self, move: Move) -> "Position":
        return self.draw() if move == DRAW else self.play(PLAYS.index(move))

    def play(self, column: int) -> "Position":
        """Move a column's exposed card onto the waste."""
        card = self.exposed(column)
        if card is None:
            raise IllegalMove(Fault.EMPTY_COLUMN)
        if not self.rule.allows(card, onto=self.waste):
            raise IllegalMove(Fault.DOES_NOT_FIT)
        heights = (*self.heights[:column], self.heights[column] - 1, *self.heights[column + 1 :])
        return Position(self.deal, self.rule, heights, card, self.draws)

    def draw(self) -> "Position":
        """Move the next stock card onto the waste."""
        if self.is_clear:
            raise IllegalMove(Fault.CLEARED)
        if not self.stock_left:
            raise IllegalMove(Fault.EMPTY_STOCK)
        return Position(self.deal, self.rule, self.heights, self.deal.stock[self.draws], self.draws + 1)
