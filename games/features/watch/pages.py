"""What is being played, and what has been."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.features.watch import queries
from games.matches import bots
from games.matches.played import PlayedHand, PlayedHole
from games.web.lookup import Missing, hole_asked_for, visit_by_code
from games.web.visitors import spend_a_match

LIVE, RECENT = 30, 8
BEST_LINE_MS = 800


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    """With `?part`, only the lists, for a page that is keeping itself up to date."""
    context = {"live": queries.being_played(LIVE), "recent": queries.recent_races(RECENT)}
    return render(request, "watch/lists.html" if "part" in request.GET else "watch/page.html", context)


@require_safe
@never_cache
def replay(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_by_code(request, code)
    holes = visit.holes()
    if not holes:
        return redirect(visit.match)
    hole = hole_asked_for(request, holes)
    hands = [_best_line(hole)] if "best" in request.GET else [_for_replay(hand) for hand in hole.hands]
    context = {"match": visit.match, "holes": holes, "hole": hole, "replay": {"deal": hole.cards, "hands": hands}}
    return render(request, "watch/replay.html", context)


@require_POST
def exhibition(request: HttpRequest) -> HttpResponse:
    spend_a_match(request)
    return redirect(bots.exhibition())


def _best_line(hole: PlayedHole) -> dict[str, Any]:
    if hole.best_line is None:
        raise Missing(_("The best line is shown once the day has ended everywhere."))
    times = [BEST_LINE_MS * (move + 1) for move in range(len(hole.best_line))]
    return {"seat": 0, "name": _("The best line"), "moves": hole.best_line, "times": times, "score": hole.best}


def _for_replay(hand: PlayedHand) -> dict[str, Any]:
    racer = hand.racer
    return {
        "seat": racer.number,
        "name": _(racer.name) if racer.deleted else racer.name,
        "guest": racer.guest,
        "bot": racer.bot,
        "ghost": racer.ghost,
        "yours": racer.yours,
        "moves": hand.moves,
        "times": hand.times,
        "score": hand.score,
    }
