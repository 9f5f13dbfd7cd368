"""Describe a position with a choice to make, for a review, a drill or a lesson. The stock's order is left out."""

from typing import Any, NamedTuple

from django.utils.formats import number_format
from django.utils.translation import ngettext

from games.core.rules.cards import RANKS, Card, face
from games.core.rules.line import DRAW, Line, Move, first_run
from games.core.rules.position import Position
from games.core.solver.habits import cards_played
from games.core.solver.reasons import reason
from games.core.solver.view import View
from games.web.reasons import in_words


class Run(NamedTuple):
    """A run is shown as a row of its cards. One with no cards is a draw."""

    line: Line
    cards: list[Card]

    @staticmethod
    def of(position: Position, line: Line) -> "Run":
        """Return the run with which a line begins."""
        return Run(first_run(line) or DRAW, cards_played(position, line))

    @property
    def faces(self) -> str:
        return " ".join(map(face, self.cards))


def visible_position(position: Position) -> dict[str, Any]:
    columns = [cards[:height] for cards, height in zip(position.deal.columns, position.heights, strict=True)]
    return {"columns": columns, "waste": position.waste, "draws": position.draws, "moves": position.legal_moves()}


def ranks_in_the_stock(position: Position) -> str:
    """Return the stock's ranks from the lowest up, as a player who has followed the hand knows them."""
    return " ".join(RANKS[rank].replace("T", "10") for rank in View.of(position).unseen)


def options(position: Position) -> dict[Move, Run]:
    """Return each legal move, with the one card that it plays."""
    return {move: Run.of(position, move) for move in position.legal_moves()}


def why(position: Position, worse: Line, better: Line) -> str:
    return in_words(reason(position, worse, better))


def what_it_costs(cards: float) -> str:
    plural = 1 if cards == 1 else 2  # gettext counts whole numbers only, and a fraction is a plural
    sentence = ngettext(
        "The mistake costs %(cards)s card on average.", "The mistake costs %(cards)s cards on average.", plural
    )
    return sentence % {"cards": number_format(f"{cards:g}")}
