"""What is being played, and what has been."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.queries import listings
from games.queries.results import PlayedHole, played_holes
from games.services import bots
from games.views.lookup import Missing, hole_asked_for, match_by_code
from games.views.visitors import spend_a_match

LIVE, RECENT = 30, 8
BEST_LINE_MS = 800


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    """With `?part`, only the lists, for a page that is keeping itself up to date."""
    context = {"live": listings.being_played(LIVE), "recent": listings.recent_races(RECENT)}
    return render(request, "watch/lists.html" if "part" in request.GET else "watch/page.html", context)


@require_safe
@never_cache
def replay(request: HttpRequest, code: str) -> HttpResponse:
    match = match_by_code(request, code)
    holes = played_holes([match.id])
    if not holes:
        return redirect(match)
    hole = hole_asked_for(request, holes)
    hands = _best_line(hole) if "best" in request.GET else _hands(hole, request.user.pk)
    context = {"match": match, "holes": holes, "hole": hole, "replay": {"deal": hole.cards, "hands": hands}}
    return render(request, "replay.html", context)


@require_POST
def exhibition(request: HttpRequest) -> HttpResponse:
    spend_a_match(request)
    return redirect(bots.exhibition())


def _best_line(hole: PlayedHole) -> list[dict[str, Any]]:
    line = hole.seen.best_line
    if line is None:
        raise Missing("The best line is shown once the day has ended everywhere.")
    times = [BEST_LINE_MS * (move + 1) for move in range(len(line))]
    return [{"seat": 0, "name": "The best line", "moves": line, "times": times, "score": hole.seen.best}]


def _hands(hole: PlayedHole, player_id: int | None) -> list[dict[str, Any]]:
    table, seen = hole.table, hole.seen
    yours = table.seat_of(player_id)
    return [
        {
            "seat": seat.number,
            "name": seat.name,
            "guest": seat.guest,
            "bot": seat.bot,
            "ghost": seat.ghost,
            "yours": seat is yours,
            "moves": line,
            "times": seat.hand.times,
            "score": seat.hand.position.score,
        }
        for seat, line in zip(table.seats, seen.lines, strict=True)
    ]
