"""The ways into practice from a position: a retry, a restart, a lesson."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.models import Player
from games.protocol.inbound import Refused
from games.queries.results import played_holes
from games.rules.line import without_undos
from games.rules.position import Position
from games.rules.rule import Rule
from games.services import practice
from games.views.entry import leads_into_a_match
from games.views.lessons import FIRST_HAND, LESSONS, TIPS, opening_cards
from games.views.lookup import Missing, hole_asked_for, match_by_code, seat_asked_for


@leads_into_a_match
def retry(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    """From before the move at index `at` of a hand on a hole that has ended."""
    hole = hole_asked_for(request, played_holes([match_by_code(request, code).id]))
    line, table = without_undos(seat_asked_for(request, hole).hand.moves), hole.table
    if hole.seen.deal_number is None:
        raise Refused("sealed", "A daily deal can be tried again once its day has ended everywhere.")
    openings = {str(at): line[:at] for at in range(len(line) + 1)}
    opening = openings.get(request.POST.get("at", "0"))
    if opening is None or Position.reached(table.hole.deal, table.rule, opening).is_over:
        raise Missing("That hand has no such move.")
    return redirect(practice.start_at(player(), table.rule, int(hole.seen.deal_number), opening))


@leads_into_a_match
def restart(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    return redirect(practice.restart(match_by_code(request, code), player()))


@leads_into_a_match
def undo(request: HttpRequest, player: Callable[[], Player], code: str) -> HttpResponse:
    return redirect(practice.undo_the_end(match_by_code(request, code), player()))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/rules.html", {"deals": {"example": opening_cards(FIRST_HAND.deal)}})


@require_safe
def strategy(request: HttpRequest) -> HttpResponse:
    return render(
        request, "learn/strategy.html", {"tips": TIPS, "deals": {tip.name: opening_cards(tip.deal) for tip in TIPS}}
    )


@leads_into_a_match
def lesson(request: HttpRequest, player: Callable[[], Player], name: str) -> HttpResponse:
    if name not in LESSONS:
        raise Missing("There is no such lesson.")
    return redirect(practice.start_at(player(), Rule.STANDARD, LESSONS[name].deal, lesson=name))
