"""An organiser gives a tournament its plan through these views: a new club's first, or a club's next."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.core.protocol.refusals import Refused
from games.features.tournaments import services
from games.features.tournaments.forms import PlanForm
from games.features.tournaments.pages.organising import back, for_the_organiser
from games.models import Tournament
from games.play.tournaments import entrants, opening
from games.web.naming import NameForm
from games.web.visitors import as_player, limit_new_matches
from games.web.wording import say


@require_http_methods(["GET", "POST"])
@never_cache
def create(request: HttpRequest) -> HttpResponse:
    """Ask for a plan, and create a tournament from it. An organiser needs no name until they play."""
    form, name_form = PlanForm(request.POST if request.method == "POST" else None), NameForm(request)
    if not form.is_valid():
        context = {"plan_form": form, "most": entrants.MAX_ENTRANTS}
        return render(request, "tournaments/new.html", context, status=400 if form.errors else 200)
    limit_new_matches(request)
    organiser = as_player(request, name_form.typed_name if name_form.is_valid() else "")
    return redirect(opening.create(organiser, form.plan()).club.link)


@require_http_methods(["GET", "POST"])
@for_the_organiser
def again(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Plan the club's next tournament, until its first hole. This page has no socket, so nothing interrupts typing."""
    form = PlanForm(request.POST if request.method == "POST" else None, last=opening.Plan.of(tournament))
    status = 400 if form.errors else 200
    if form.is_valid() and tournament.finished_at is None and form.plan() == opening.Plan.of(tournament):
        messages.info(request, _("The plan is as it was."))
        return back(request, tournament)
    if form.is_valid():
        limit_new_matches(request)
        try:
            services.plan_the_next(tournament, form.plan())
            return back(request, tournament)
        except Refused as refusal:
            form.add_error(None, say(refusal))
            status = 409
    context = {"plan_form": form, "tournament": tournament, "at": (request.POST or request.GET).get("at", "")}
    return render(request, "tournaments/plan.html", context, status=status)
