"""What is being played, and what has been."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.features.watch import queries
from games.matches import bots
from games.tournaments import demo
from games.web.visitors import limit_new_matches

LIVE, RECENT = 30, 8


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    """With `?part`, only the lists, for a page that is keeping itself up to date."""
    context: dict[str, object] = {"live": queries.being_played(LIVE), "recent": queries.recent_races(RECENT)}
    if settings.IS_DEMO:
        context["tournament"] = demo.tournament()
    return render(request, "watch/lists.html" if "part" in request.GET else "watch/page.html", context)


@require_POST
def exhibition(request: HttpRequest) -> HttpResponse:
    limit_new_matches(request)
    return redirect(bots.exhibition())
