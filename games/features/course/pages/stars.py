"""Put a hole's goals into words, each with its star."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.core.course.goals import GOOD_RUN, Aim, Goal
from games.core.course.stars import stars_on
from games.models import CourseHole


class Star(NamedTuple):
    goal: Goal
    words: str
    is_won: bool


def stars_of(hole: CourseHole, stars: int) -> list[Star]:
    """Return a hole's three stars, given those that a player has on its course."""
    won = stars_on(hole.number, stars)
    return [Star(goal, in_words(goal), is_won) for goal, is_won in zip(hole.goals, won, strict=True)]


def in_words(goal: Goal) -> str:
    if goal == Goal(Aim.CLEAR):
        return pgettext("a goal", "Clear it")
    # Translators: every number in a goal is 2 or more.
    sentences = {
        Aim.PAR: _("Par: %(figure)s left"),
        Aim.CLEAR: _("Clear it with %(spare)s draws to spare"),
        Aim.START: _("Down to %(figure)s cards with %(spare)s draws to spare"),
        Aim.RUN: _("Play %(figure)s cards in a row"),
        Aim.RUNS: _("Play %(run)s cards in a row, %(figure)s times"),
        Aim.COLUMNS: _("Empty %(figure)s columns with %(spare)s draws to spare"),
        Aim.KINGS: _("Every King gone with %(spare)s draws to spare"),
        Aim.QUEENS: _("Every Queen gone with %(spare)s draws to spare"),
        Aim.ACES: _("Every Ace gone with %(spare)s draws to spare"),
    }
    return sentences[goal.aim] % {"figure": goal.figure, "spare": goal.spare, "run": GOOD_RUN}
