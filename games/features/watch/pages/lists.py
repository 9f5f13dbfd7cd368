"""List the matches that are being played, and the races that have recently finished."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.features.watch import queries
from games.matches import bots
from games.tournaments import demo
from games.web.visitors import limit_new_matches

LIVE_MATCHES_SHOWN, RECENT_RACES_SHOWN = 30, 8


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    """Show the live and recent matches. With `?part`, give only the lists, for a page that is refreshing itself."""
    context: dict[str, object] = {
        "live": queries.being_played(LIVE_MATCHES_SHOWN),
        "recent": queries.recent_races(RECENT_RACES_SHOWN),
    }
    if settings.IS_DEMO:
        context["tournament"] = demo.tournament()
    return render(request, "watch/lists.html" if "part" in request.GET else "watch/page.html", context)


@require_POST
def exhibition(request: HttpRequest) -> HttpResponse:
    limit_new_matches(request)
    return redirect(bots.exhibition())
