"""What is being played, and what has been."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.queries import listings
from games.queries.results import PlayedHole, played_holes
from games.views.lookup import hole_asked_for, match_by_code

LIVE, RECENT = 30, 8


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
    context = {"match": match, "holes": holes, "hole": hole, "replay": _script(hole, request.user.pk)}
    return render(request, "replay.html", context)


def _script(hole: PlayedHole, player_id: int | None) -> dict[str, Any]:
    table, seen = hole.table, hole.seen
    yours = table.seat_of(player_id)
    hands = [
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
    return {"deal": {"columns": seen.columns, "waste": seen.waste, "stock": seen.stock}, "hands": hands}
