"""The organiser creates and runs a tournament through these views."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.features.tournaments import services
from games.features.tournaments.forms import PlanForm, PlayerForm, RenameForm, SwitchForm
from games.models import Member, Tournament
from games.protocol.refusals import Cause, Refused
from games.tournaments import entrants, holes, opening
from games.tournaments.finding import is_organiser
from games.web.errors import explain
from games.web.lookup import Missing, tournament_at
from games.web.naming import NameForm, View
from games.web.visitors import as_player, limit_new_matches
from games.web.wording import say


def for_the_organiser(view: View) -> View:
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, code: str, **arguments: Any) -> HttpResponse:
        tournament = tournament_at(request, code)
        if not is_organiser(tournament.club, request.user.pk):
            back = (_("Watch the tournament"), tournament.club.link)
            return explain(request, 403, _("That cannot be done"), say(Refused(Cause.NOT_THE_ORGANISER)), back)
        return view(request, tournament, **arguments)

    return checked


def button(act: Callable[[HttpRequest, Tournament], None]) -> View:
    """Make an action into the view for one of the organiser's buttons.

    The view redirects to the page that the form's `at` names, and shows any refusal there. A script sends no `at`, and
    gets a 409 for a refusal.
    """

    @require_POST
    @for_the_organiser
    @wraps(act)
    def pressed(request: HttpRequest, tournament: Tournament) -> HttpResponse:
        try:
            act(request, tournament)
        except Refused as refusal:
            if "at" not in request.POST:
                raise
            messages.error(request, say(refusal))
        return _back(request, tournament)

    return pressed


@require_http_methods(["GET", "POST"])
@never_cache
def create(request: HttpRequest) -> HttpResponse:
    """Ask for a plan, and create a tournament from it. An organiser needs no name until they play."""
    form, name_form = PlanForm(request.POST if request.method == "POST" else None), NameForm(request)
    if not form.is_valid():
        return _ask_for_a_plan(request, form)
    limit_new_matches(request)
    organiser = as_player(request, name_form.typed_name if name_form.is_valid() else "")
    return redirect(opening.create(organiser, form.plan()).club.link)


@require_POST
@for_the_organiser
def again(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Open the club's next tournament. If the form has no title, it has the same plan as the last."""
    form = PlanForm(request.POST)
    if "title" in request.POST and not form.is_valid():
        return _ask_for_a_plan(request, form)
    if tournament.finished_at is None:
        messages.info(request, _("The next one is open already, on the same plan as the last."))
    else:
        limit_new_matches(request)
        opening.hold_again(tournament, form.plan() if form.is_valid() else opening.Plan.of(tournament))
    return _back(request, tournament)


@button
def start(request: HttpRequest, tournament: Tournament) -> None:
    holes.start(tournament)


@button
def end(request: HttpRequest, tournament: Tournament) -> None:
    holes.end_the_wait(tournament)


@button
def pace(request: HttpRequest, tournament: Tournament) -> None:
    holes.set_pace(tournament, is_automatic=SwitchForm(request.POST)["on"].data)


@button
def entry(request: HttpRequest, tournament: Tournament) -> None:
    entrants.set_entry_open(tournament, is_open=SwitchForm(request.POST)["on"].data)


@button
def let_in(request: HttpRequest, tournament: Tournament) -> None:
    if (form := PlayerForm(request.POST)).is_valid():
        entrants.let_back_in(tournament, form.cleaned_data["player"])
        messages.success(request, _("They can enter again."))


@require_POST
@for_the_organiser
def season(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    services.begin_a_season(tournament)
    return redirect(tournament.club)


@require_http_methods(["GET", "POST"])
@for_the_organiser
def entrant(request: HttpRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    """Let the organiser rename an entrant. Only in this form's field do they see a flagged name."""
    found = _member(tournament, entry_id)
    initial = {"name": found.given_name or found.player.name}
    form = RenameForm(request.POST if request.method == "POST" else None, initial=initial, label_suffix="")
    if not form.is_valid():
        context = {"club": tournament.club, "entrant": found, "form": form}
        return render(request, "tournaments/entrant.html", context, status=400 if form.errors else 200)
    entrants.rename(tournament, found.player_id, form.cleaned_data["name"])
    return redirect(tournament.club.link)


@require_POST
@for_the_organiser
def remove(request: HttpRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    entrants.remove(tournament, _member(tournament, entry_id).player_id)
    return redirect(tournament.club.link)


def _back(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    pages = {"screen": "screen", "table": "play-tournament"}
    return redirect(pages.get(request.POST.get("at", ""), "tournament"), tournament.club.code)


def _member(tournament: Tournament, entry_id: int) -> Member:
    """Give the member who made this entry, in any of the club's tournaments."""
    found = tournament.club.members.filter(seats__match__entry=entry_id).first()
    if found is None:
        raise Missing(_("That player is not in this tournament."))
    return found


def _ask_for_a_plan(request: HttpRequest, form: PlanForm) -> HttpResponse:
    context = {"plan_form": form, "most": entrants.MAX_ENTRANTS}
    return render(request, "tournaments/new.html", context, status=400 if form.errors else 200)
