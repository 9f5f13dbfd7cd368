"""Always something on: the best public race, or else the day's races again, or else the bots."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.features.race.pages import match as race
from games.features.watch import queries
from games.features.watch.pages import replay
from games.matches import access, bots
from games.protocol.codes import parse_code
from games.web.naming import NameForm
from games.web.visitors import limit_new_matches


@require_safe
@never_cache
def tv(request: HttpRequest) -> HttpResponse:
    """`after` is the code of what the viewer has just seen."""
    player_id = request.user.pk
    if live := queries.worth_watching(player_id).first():
        return race.show(request, access.visit(live, player_id), NameForm(request), tv="live")
    if recent := queries.rerun_after(parse_code(request.GET.get("after", "")[:200])) or queries.rerun_of_the_bots():
        return replay.show(request, access.visit(recent, player_id), tv="replay")
    limit_new_matches(request)
    return race.show(request, access.visit(bots.exhibition(), player_id), NameForm(request), tv="bots")


@require_safe
@never_cache
def ask(request: HttpRequest) -> HttpResponse:
    """Say whether to leave what is `on`: people race elsewhere, its own have gone, or it is no longer public."""
    live, code = queries.worth_watching(request.user.pk), parse_code(request.GET.get("on", "")[:200])
    if queries.is_unlisted(code):
        return JsonResponse({"elsewhere": True, "at_once": True})
    is_news = live.filter(code=code).exists() or queries.has_just_finished(code)
    return JsonResponse({"elsewhere": not is_news and (live.exists() or queries.is_deserted(code))})
