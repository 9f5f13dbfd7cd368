"""Describe a position with a choice to make, for the script of a review or a drill. The stock's order is left out."""

from typing import Any

from django.utils.formats import number_format
from django.utils.translation import ngettext

from games.core.rules.cards import RANKS
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.solver.reasons import reason
from games.core.solver.view import View
from games.web.reasons import in_words


def visible_position(position: Position) -> dict[str, Any]:
    columns = [cards[:height] for cards, height in zip(position.deal.columns, position.heights, strict=True)]
    return {
        "columns": columns,
        "waste": position.waste,
        "draws": position.draws,
        "moves": position.legal_moves(),
        "unseen": [RANKS[rank] for rank in View.of(position).unseen],
    }


def why(position: Position, worse: Line, better: Line) -> str:
    return in_words(reason(position, worse, better))


def what_it_costs(cards: float) -> str:
    plural = 1 if cards == 1 else 2  # gettext counts whole numbers only, and a fraction is a plural
    sentence = ngettext(
        "The mistake costs %(cards)s card on average.", "The mistake costs %(cards)s cards on average.", plural
    )
    return sentence % {"cards": number_format(f"{cards:g}")}
