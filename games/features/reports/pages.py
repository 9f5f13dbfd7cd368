"""Anyone can report a name that they can see."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.features.reports import services
from games.limits import Limit
from games.models import Player
from games.models.match import named_seats
from games.names.labels import Nametag
from games.web.lookup import player_named, visit_by_code
from games.web.visitors import address


@require_http_methods(["GET", "POST"])
@never_cache
def in_a_match(request: HttpRequest, code: str) -> HttpResponse:
    match = visit_by_code(request, code).match
    seats = named_seats().filter(match=match).order_by("number")
    return _report(request, {seat.player: seat.nametag for seat in seats}, match.get_absolute_url())


@require_http_methods(["GET", "POST"])
@never_cache
def on_a_profile(request: HttpRequest, name: str) -> HttpResponse:
    player = player_named(request, name)
    return _report(request, {player: player.own_nametag}, player.get_absolute_url())


def _report(request: HttpRequest, shown: dict[Player, Nametag], back: str) -> HttpResponse:
    people = {str(each.id): each for each in shown if not (each.is_bot or each.is_deleted or each == request.user)}
    if reported := people.get(request.POST.get("player", "")):
        Limit.REPORTS.spend(address(request))
        services.report(reported)
        messages.success(request, _("Thank you. This site’s host will see your report."))
        return redirect(request.path)
    return render(
        request, "reports/page.html", {"people": [(each.id, shown[each]) for each in people.values()], "back": back}
    )
