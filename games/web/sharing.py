"""Write a hand as text for a chat. The text names no card and no move."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.rules.line import Line
from games.core.rules.story import runs

SQUARES = ((10, "🔥"), (5, "🟩"), (3, "🟨"), (1, "⬜"))  # Each is for the runs of at least so many cards.


def shape_of(line: Line) -> str:
    """Return a square for each run. Draws on which nothing was played are left out, so that none can be counted to."""
    return "".join(next(square for least, square in SQUARES if run >= least) for run in runs(line) if run)


def score_in_words(score: int) -> str:
    if score > 0:
        return ngettext("%(count)s left", "%(count)s left", score) % {"count": score}
    sentence = ngettext("cleared with %(count)s to spare ⛳", "cleared with %(count)s to spare ⛳", -score)
    return sentence % {"count": -score}


def boast(hands: Sequence[tuple[int, Line]], link: str) -> str:
    """Return a message with the score and the shape of each of some hands, and then a link."""
    total = sum(score for score, _line in hands)
    if len(hands) == 1:
        headline = _("Golf: %(result)s") % {"result": score_in_words(total)}
    else:
        sentence = ngettext("Golf: %(total)s in %(count)s hand", "Golf: %(total)s in %(count)s hands", len(hands))
        headline = sentence % {"total": total, "count": len(hands)}
    return "\n".join(filter(None, [headline, *(shape_of(line) for _score, line in hands), link]))
