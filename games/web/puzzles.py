"""A position with a choice to make, as the script of a review or a drill takes it. It holds no card of the stock."""

from typing import Any

from django.utils.formats import number_format
from django.utils.translation import ngettext

from games.rules.line import DRAW, Line
from games.rules.position import Position
from games.solver.reasons import reason
from games.web.reasons import in_words


def in_sight(position: Position) -> dict[str, Any]:
    columns = [cards[:height] for cards, height in zip(position.deal.columns, position.heights, strict=True)]
    return {"columns": columns, "waste": position.waste, "draws": position.draws, "moves": position.legal_moves()}


def run_of(line: Line) -> Line:
    return line.partition(DRAW)[0]


def why(position: Position, worse: Line, better: Line) -> str:
    return in_words(reason(position, worse, better))


def what_it_costs(cards: float) -> str:
    plural = 1 if cards == 1 else 2  # gettext counts whole numbers only, and a fraction is a plural
    sentence = ngettext(
        "The mistake costs %(cards)s card on average.", "The mistake costs %(cards)s cards on average.", plural
    )
    return sentence % {"cards": number_format(f"{cards:g}")}
