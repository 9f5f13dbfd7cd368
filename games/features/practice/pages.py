"""These views show the rules, the lessons and the help, and start practice: a retry, a restart or a lesson."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.core.protocol.refusals import Refused
from games.core.rules.line import without_undos
from games.core.rules.rule import Rule
from games.core.solver import shelf
from games.features.practice import guide, services
from games.features.practice.lessons import DRILLS_AFTER, FIRST_HAND, FIRST_RUNS, LESSONS, TIPS, Tip, opening
from games.matches.ways import WARM_UP
from games.models import Player
from games.web import puzzles
from games.web.lookup import Missing, hand_asked_for, hole_asked_for, tournament_at, visit_by_code
from games.web.naming import leads_to_the_cards


@leads_to_the_cards
def retry(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    """Start practice from just before the move at index `at` of a hand, on a hole that has ended."""
    hole = hole_asked_for(request, visit_by_code(request, code).holes())
    line = without_undos(hand_asked_for(request, hole).moves)
    if hole.deal_number is None:
        raise Refused(hole.way.why_no_retry)
    starts = {str(at): line[:at] for at in range(len(line) + 1)}
    start = starts.get(request.POST.get("at", "0"))
    if start is None or hole.after(start).is_over:
        raise Missing(_("That hand has no such move."))
    return redirect(services.start_at(player(), hole.rule, int(hole.deal_number), start))


@leads_to_the_cards
def restart(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    return redirect(services.restart(visit_by_code(request, code).match, player()))


@leads_to_the_cards
def undo(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    return redirect(services.undo_the_end(visit_by_code(request, code).match, player()))


@leads_to_the_cards
def warm_up(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    rule = Rule(tournament_at(request, code).rule)
    if "guided" in request.POST:
        return redirect(services.start_the_guided_hand(player(), WARM_UP))
    return redirect(services.warm_up(player(), rule))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    position = opening(FIRST_HAND.deal)
    context = {
        "board": puzzles.visible_position(position),
        "runs": [puzzles.Run.of(position, line) for line in FIRST_RUNS],
        "tips": TIPS,
        "habits": list(shelf.drills()),
    }
    return render(request, "practice/rules.html", context)


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    return render(request, "practice/strategy.html", {"lessons": [_as_a_puzzle(tip) for tip in TIPS]})


def _as_a_puzzle(tip: Tip) -> dict[str, Any]:
    position = tip.position
    return {
        "tip": tip,
        "board": puzzles.visible_position(position),
        "options": puzzles.options(position),
        "run": puzzles.Run.of(position, tip.run),
        "habit": DRILLS_AFTER[tip.name],
    }


@require_safe
def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "practice/help.html")


@require_safe
def guide_page(request: HttpRequest) -> HttpResponse:
    return render(request, "practice/guide.html", {"guide": guide.as_html()})


@leads_to_the_cards
def lesson(request: HttpRequest, player: Callable[[], Player], name: str) -> HttpResponse:
    if name not in LESSONS:
        raise Missing(_("There is no such lesson."))
    return redirect(services.start_at(player(), Rule.STANDARD, LESSONS[name].deal, lesson=name))
