"""Anyone can report a name that they can see."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.core.names.labels import Nametag
from games.features.reports import services
from games.infrastructure.limits import Limit
from games.models import Player
from games.web.lookup import player_named, visit_by_code
from games.web.visitors import address

REPORTED, MOST_REMEMBERED = "reported", 50  # The session holds the ids of the players who were last reported from it.


@require_http_methods(["GET", "POST"])
@never_cache
def in_a_match(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_by_code(request, code)
    return _report(request, visit.seating().racers, visit.match.get_absolute_url())


@require_http_methods(["GET", "POST"])
@never_cache
def on_a_profile(request: HttpRequest, name: str) -> HttpResponse:
    player = player_named(request, name)
    return _report(request, {player.id: player.own_nametag}, player.get_absolute_url())


def _report(request: HttpRequest, shown: Mapping[int, Nametag], back: str) -> HttpResponse:
    """List the names that the visitor is shown, which are given by player id, and take a report of one of them."""
    people = {str(key): tag for key, tag in shown.items() if not (tag.bot or tag.deleted or key == request.user.pk)}
    if (reported := request.POST.get("player", "")) in people:
        Limit.REPORTS.spend(address(request))
        _report_once(request, Player.objects.get(id=reported))
        messages.success(request, _("Thank you. This site’s host will see your report."))
        return redirect(request.path)
    return render(request, "reports/page.html", {"people": people.items(), "back": back})


def _report_once(request: HttpRequest, player: Player) -> None:
    earlier = request.session.get(REPORTED, [])
    services.report(player, is_a_repeat=player.id in earlier)
    if player.id not in earlier:
        request.session[REPORTED] = [*earlier, player.id][-MOST_REMEMBERED:]
