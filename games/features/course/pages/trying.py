"""Start a try at a hole, and gather what the hole adds to its table and to its result."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.core.course.stars import HOLES
from games.features.course import queries, services
from games.features.course.pages.asking import course_asked_for, hole_asked_for
from games.features.course.pages.course_map import scorecard_of
from games.features.course.pages.stars import stars_of
from games.matches.played import PlayedHole
from games.models import Match, Player
from games.play.course.progress import progress_on
from games.web.naming import leads_to_the_cards
from games.web.visitors import visitor


@leads_to_the_cards
def play(request: HttpRequest, player: Callable[[], Player], number: str, hole: str) -> HttpResponse:
    course, hole_number = course_asked_for(number), hole_asked_for(hole)
    progress_on(course, visitor(request)).require_open(hole_number)  # Refuse before a guest is made for nothing.
    return redirect(services.play(player(), course, hole_number))


def hole_on_the_table(match: Match, player: Player | None) -> dict[str, Any]:
    """Return the hole that a match is a try at, with its goals. It is empty for any other match."""
    hole = queries.hole_of(match)
    if hole is None:
        return {}
    progress = progress_on(hole.course, player)
    return {"number": hole.number, "par": hole.par, "progress": progress, "stars": stars_of(hole, progress.stars)}


def result_of_a_hole(match: Match, played: PlayedHole, player: Player | None) -> dict[str, Any]:
    """Return what a hole's result adds: which goals the hand met, what that won, and where to go next."""
    shown = hole_on_the_table(match, player)
    if not shown:
        return {}
    hand = played.yours or played.hands[0]
    progress, stars = shown["progress"], shown["stars"]
    met = [star.goal.is_met(played.opening.deal.columns, hand.moves) for star in stars]
    ends_the_round = played.yours and not match.is_solo and shown["number"] == HOLES and progress.next_hole is None
    return shown | {
        "hand": hand,
        "over_par": hand.score - shown["par"],
        "is_the_best": hand.score == played.best,
        "goals": list(zip(stars, met, strict=True)),
        "has_every_star": all(star.is_won for star in stars),
        "has_won_the_course": bool(player and played.yours and queries.has_won_its_course(match, player)),
        "has_a_star": any(star.is_won for star in stars),
        "round": scorecard_of(player, progress) if player and ends_the_round else None,
        "next_course": progress.course.following if progress.is_won else None,
    }
