"""Milestones are a few things worth having done. A profile shows those reached, and how near the next ones are."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.features.profiles.queries.figures import AgainstTheBest
from games.results.totals import Totals

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TO_COME = 2


class Milestone(NamedTuple):
    title: "StrOrPromise"
    have: int
    need: int

    @property
    def is_reached(self) -> bool:
        return self.have >= self.need


def milestones(totals: Totals, best: AgainstTheBest) -> list[Milestone]:
    """Give the milestones that have been reached, and then the nearest of the others."""
    run = totals.longest_run.figure if totals.longest_run else 0
    every = [
        Milestone(_("Finish a first hand"), totals.hands, 1),
        Milestone(_("Play 10 cards in a row"), run, 10),
        Milestone(_("Clear every card"), totals.clears, 1),
        Milestone(_("Win a race"), totals.wins, 1),
        Milestone(_("Finish 20 hands"), totals.hands, 20),
        Milestone(_("Win 5 races in a row"), totals.best_streak, 5),
        Milestone(_("Match the best possible score"), best.perfect, 1),
        Milestone(_("Play 20 cards in a row"), run, 20),
        Milestone(_("Clear 100 hands"), totals.clears, 100),
    ]
    to_come = sorted((each for each in every if not each.is_reached), key=lambda each: -each.have / each.need)
    return [each for each in every if each.is_reached] + to_come[:TO_COME]
