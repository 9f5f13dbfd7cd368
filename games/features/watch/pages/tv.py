"""The TV page always shows something: the best public race, or else a replay of a recent one, or else the bots."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.protocol.codes import parse_code
from games.features.race.pages import showing
from games.features.watch import queries
from games.features.watch.pages import replay
from games.matches import access, bots
from games.matches.finding import find_match
from games.web.naming import NameForm
from games.web.visitors import limit_new_matches


@require_safe
@never_cache
def tv(request: HttpRequest) -> HttpResponse:
    """Show the next thing to watch. In the query, `after` is the code of the match that the viewer has just seen."""
    player_id = request.user.pk
    codes = queries.worth_watching(player_id)
    if live := find_match(codes[0]) if codes else None:
        return showing.show(request, access.visit(live, player_id), NameForm(request), tv="live")
    if recent := queries.rerun_after(parse_code(request.GET.get("after", "")[:200])) or queries.rerun_of_the_bots():
        return replay.show(request, access.visit(recent, player_id), tv="replay")
    limit_new_matches(request)
    return showing.show(request, access.visit(bots.exhibition(), player_id), NameForm(request), tv="bots")


@require_safe
@never_cache
def ask(request: HttpRequest) -> HttpResponse:
    """Say whether the TV page should leave the match that `on` names.

    It should if people are racing elsewhere and not there, if its own have stopped, or if it is no longer public.
    """
    code = parse_code(request.GET.get("on", "")[:200])
    if queries.is_unlisted(code):
        return JsonResponse({"elsewhere": True, "at_once": True})
    if queries.is_on(code) or queries.has_just_finished(code):
        return JsonResponse({"elsewhere": False})
    return JsonResponse({"elsewhere": queries.is_deserted(code) or bool(queries.worth_watching(request.user.pk))})
