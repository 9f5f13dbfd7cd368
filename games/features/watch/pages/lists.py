"""List the matches that are being played, and the races that have recently finished."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.names.faces import face_of
from games.features.watch import friends, queries
from games.matches import bots
from games.play.tournaments import demo
from games.web.shared_work import shared
from games.web.visitors import limit_new_matches

LIVE_MATCHES_SHOWN, RECENT_RACES_SHOWN, FRIENDS_TILES_SHOWN = 30, 6, 6
BOT_FACES = [face_of(number, 0, is_bot=True, is_deleted=False) for number in (1, 5, 7)]


def lists_context() -> dict[str, object]:
    return {"live": queries.being_played(LIVE_MATCHES_SHOWN), "recent": queries.recent_races(RECENT_RACES_SHOWN)}


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    """Show the live and recent matches. With `?part`, give only the lists, for a page that is refreshing itself."""
    context = shared("watch.lists", lists_context) | {"tournament": settings.IS_DEMO and demo.tournament()}
    context["bot_faces"] = BOT_FACES
    context["friends_races"] = friends.races_of_friends(request.user.pk, FRIENDS_TILES_SHOWN)
    return render(request, "watch/parts.html" if "part" in request.GET else "watch/page.html", context)


@require_POST
def exhibition(request: HttpRequest) -> HttpResponse:
    limit_new_matches(request)
    return redirect(bots.exhibition())
