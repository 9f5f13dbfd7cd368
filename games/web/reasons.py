"""A reason, in the visitor's language."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.cards import face
from games.solver.reasons import Fact, Reason


def in_words(reason: Reason) -> str:
    values = {"card": reason.card and face(reason.card), "better": reason.better, "worse": reason.worse}
    return _sentence(reason.fact, reason.better) % values


def _sentence(fact: Fact, count: int) -> str:
    match fact:
        case Fact.CLEARS:
            return _("The better way clears every card.")
        case Fact.TAKES_A_HARD_CARD | Fact.TAKES_A_CARD if count == 0:
            return _("The better way takes the %(card)s. Nothing that it can go on is still to come.")
        case Fact.TAKES_A_HARD_CARD | Fact.TAKES_A_CARD:
            return ngettext(
                "The better way takes the %(card)s, which has just %(better)s card still to come that it can go on.",
                "The better way takes the %(card)s, which has just %(better)s cards still to come that it can go on.",
                count,
            )
        case Fact.LONGER:
            return ngettext(
                "The better way plays %(better)s card before the next draw, against %(worse)s.",
                "The better way plays %(better)s cards before the next draw, against %(worse)s.",
                count,
            )
        case Fact.KEEPS_A_CARD:
            return ngettext(
                "The better way keeps the %(card)s: %(better)s card in the columns can go on it.",
                "The better way keeps the %(card)s: %(better)s cards in the columns can go on it.",
                count,
            )
        case Fact.MORE_DRAWS_FIT:
            return ngettext(
                "After the better way, %(better)s card of the stock would let you play on, against %(worse)s.",
                "After the better way, %(better)s cards of the stock would let you play on, against %(worse)s.",
                count,
            )
        case Fact.LONGER_NEXT_RUN:
            return _("After the better way, the next draw could start a run of %(better)s, against %(worse)s.")
        case Fact.LOWER_COLUMN:
            return _("The better way leaves the tallest column at %(better)s, against %(worse)s.")
