"""Milestones are a few things worth having done. A profile shows those reached, and how near the next ones are."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.core.results.totals import Totals
from games.features.profiles.queries.figures import AgainstTheBest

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
    """Return the milestones that have been reached, and then the nearest of the others."""
    every = _every(_Progress.of(totals)._replace(perfect=best.perfect))
    to_come = sorted((each for each in every if not each.is_reached), key=lambda each: -each.have / each.need)
    return [each for each in every if each.is_reached] + to_come[:TO_COME]


def just_reached(totals: Totals, added: Totals, run_before: int) -> list[Milestone]:
    """Return the milestones that a player's latest match reached. `added` is the totals of that match alone."""
    now = _Progress.of(totals)
    is_a_new_streak = bool(added.wins) and totals.streak == totals.best_streak
    before = _Progress(
        hands=now.hands - added.hands,
        run=run_before,
        clears=now.clears - added.clears,
        wins=now.wins - added.wins,
        streak=now.streak - is_a_new_streak,
        perfect=now.perfect - added.perfect,
    )
    pairs = zip(_every(now), _every(before), strict=True)
    return [reached for reached, earlier in pairs if reached.is_reached and not earlier.is_reached]


class _Progress(NamedTuple):
    hands: int
    run: int
    clears: int
    wins: int
    streak: int
    perfect: int

    @classmethod
    def of(cls, totals: Totals) -> "_Progress":
        run = totals.longest_run.figure if totals.longest_run else 0
        return cls(totals.hands, run, totals.clears, totals.wins, totals.best_streak, totals.perfect)


def _every(progress: _Progress) -> list[Milestone]:
    return [
        Milestone(_("Finish a first hand"), progress.hands, 1),
        Milestone(_("Play 10 cards in a row"), progress.run, 10),
        Milestone(_("Clear every card"), progress.clears, 1),
        Milestone(_("Win a race"), progress.wins, 1),
        Milestone(_("Finish 20 hands"), progress.hands, 20),
        Milestone(_("Win 5 races in a row"), progress.streak, 5),
        Milestone(_("Match the best possible score"), progress.perfect, 1),
        Milestone(_("Play 20 cards in a row"), progress.run, 20),
        Milestone(_("Clear 100 hands"), progress.clears, 100),
    ]
