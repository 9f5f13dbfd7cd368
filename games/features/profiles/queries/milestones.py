"""Milestones are a few things worth having done. A profile shows those reached, and how near the next ones are."""

from typing import TYPE_CHECKING, Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.core.results.career import Career
from games.core.results.totals import Totals
from games.features.profiles.queries.figures import AgainstTheBest, against_the_best
from games.matches import access
from games.models import Hand, Match, Player, Seat
from games.models.prepared import prepared
from games.models.results import finished_match
from games.play.careers.counting import add, career_of
from games.play.careers.selection import Selection, counted_seats

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TO_COME = 2


class Milestone(NamedTuple):
    title: "StrOrPromise"
    picture: str  # the name of its trophy's drawing
    have: int
    need: int

    @property
    def is_reached(self) -> bool:
        return self.have >= self.need


class _Progress(NamedTuple):
    hands: int
    run: int
    clears: int
    wins: int
    streak: int
    perfect: int

    @classmethod
    def of(cls, totals: Totals, best: AgainstTheBest) -> "_Progress":
        run = totals.longest_run.figure if totals.longest_run else 0
        return cls(totals.played, run, totals.clears, totals.wins, totals.best_streak, best.perfect)


def milestones(totals: Totals, best: AgainstTheBest) -> list[Milestone]:
    """Return the milestones that have been reached, and then the nearest of the others."""
    every = _every(_Progress.of(totals, best))
    to_come = sorted((each for each in every if not each.is_reached), key=lambda each: -each.have / each.need)
    return [each for each in every if each.is_reached] + to_come[:TO_COME]


def milestones_reached_in(match: Match, player: Player) -> list[Milestone]:
    """Return the milestones that a player reached in a match, for as long as it is their latest.

    As on the profile, a sealed deal's best score reaches none, since that would tell that it was the best.
    """
    latest = _latest_first(player).first()
    if latest is None or latest.match_id != match.id:
        return []
    selection, this_match = Selection(player, is_own=True), Career()
    add(this_match, finished_match(latest.id), player)
    totals, added = career_of(selection).totals, this_match.totals
    now = _Progress.of(totals, against_the_best(selection, totals))
    has_the_longest_run = totals.longest_run is not None and totals.longest_run.code == match.code
    before = _Progress(
        hands=now.hands - added.hands,
        run=(_runs_elsewhere(player, match).first() or 0) if has_the_longest_run else now.run,
        clears=now.clears - added.clears,
        wins=now.wins - added.wins,
        streak=now.streak - (bool(added.wins) and totals.streak == totals.best_streak),
        perfect=now.perfect - (0 if access.awaits_its_end(match.contest) else added.perfect),
    )
    pairs = zip(_every(now), _every(before), strict=True)
    return [reached for reached, earlier in pairs if reached.is_reached and not earlier.is_reached]


def _every(progress: _Progress) -> list[Milestone]:
    return [
        Milestone(_("Finish a first hand"), "hands", progress.hands, 1),
        Milestone(_("Play 10 cards in a row"), "run", progress.run, 10),
        Milestone(_("Clear every card"), "clears", progress.clears, 1),
        Milestone(_("Win a race"), "wins", progress.wins, 1),
        Milestone(_("Finish 20 hands"), "hands", progress.hands, 20),
        Milestone(_("Win 5 races in a row"), "wins", progress.streak, 5),
        Milestone(_("Match the best possible score"), "perfect", progress.perfect, 1),
        Milestone(_("Play 20 cards in a row"), "run", progress.run, 20),
        Milestone(_("Clear 100 hands"), "clears", progress.clears, 100),
    ]


def _finished(person: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(**counted_seats(person, is_bot=False), finished_at__gte=0)


@prepared
def _latest_first(person: Player) -> QuerySet[Seat]:
    return _finished(person).order_by("-finished_at", "-match")


@prepared
def _runs_elsewhere(person: Player, match: Match) -> QuerySet[Hand, Any]:
    hands = Hand.objects.filter(seat__in=_finished(person).exclude(match=match), on_record=True)
    return hands.order_by("-longest_run").values_list("longest_run", flat=True)
