"""Say why one way to play is better than another, in the visitor's language."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.rules.cards import face
from games.core.solver.reasons import Fact, Reason


def in_words(reason: Reason) -> str:
    values = {"card": reason.card and face(reason.card), "better": reason.better, "worse": reason.worse}
    return _sentence(reason.fact, reason.better) % values


def _sentence(fact: Fact, count: int) -> str:
    match fact:
        case Fact.CLEARS:
            return _("The better way clears every card.")
        case Fact.TAKES_A_HARD_CARD | Fact.TAKES_A_CARD if count == 0:
            return _("The better way takes the %(card)s while it can. No card is left that it could go on later.")
        case Fact.TAKES_A_HARD_CARD | Fact.TAKES_A_CARD:
            return ngettext(
                "The better way takes the %(card)s while it can. Later it could go on only %(better)s card.",
                "The better way takes the %(card)s while it can. Later it could go on only %(better)s cards.",
                count,
            )
        case Fact.LONGER:
            return ngettext(
                "The better way plays %(better)s card before the next draw, against %(worse)s.",
                "The better way plays %(better)s cards before the next draw, against %(worse)s.",
                count,
            )
        case Fact.KEEPS_A_CARD if count == 0:
            return _("The better way leaves the %(card)s for later.")
        case Fact.KEEPS_A_CARD:
            return ngettext(
                "The better way leaves the %(card)s for later: %(better)s card in the columns can go on it.",
                "The better way leaves the %(card)s for later: %(better)s cards in the columns can go on it.",
                count,
            )
        case Fact.MORE_DRAWS_FIT:
            return ngettext(
                "The better way gives the next draw more chances: %(better)s card fits, instead of %(worse)s.",
                "The better way gives the next draw more chances: %(better)s cards fit, instead of %(worse)s.",
                count,
            )
        case Fact.LONGER_NEXT_RUN:
            return _("After the better way, the next draw could start a run of %(better)s, against %(worse)s.")
        case Fact.LOWER_COLUMN:
            return _("The better way leaves the tallest column at %(better)s, against %(worse)s.")
        case Fact.UNCOVERS:
            return _("The better way uncovers the %(card)s.")
        case Fact.EMPTIES_A_COLUMN:
            return _("The better way empties a column.")
