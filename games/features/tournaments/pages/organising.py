"""The organiser runs a tournament through these views."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.core.protocol.refusals import Cause, Refused
from games.features.tournaments import services
from games.features.tournaments.forms import HoleForm, PlayerForm, RenameForm, SwitchForm
from games.models import Member, Tournament
from games.play.tournaments import entrants, holes, stopping
from games.play.tournaments.finding import is_organiser
from games.play.tournaments.pace import set_pace
from games.web.errors import explain
from games.web.lookup import Missing, tournament_at
from games.web.naming import View
from games.web.visitors import limit_new_matches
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

    The controls ask for JSON, so that their page stays as it is. A form with `at` is led to the page that it names, and
    is shown any refusal there. A script sends neither, and gets a 409 for a refusal.
    """

    @require_POST
    @for_the_organiser
    @wraps(act)
    def pressed(request: HttpRequest, tournament: Tournament) -> HttpResponse:
        is_in_the_background = not request.accepts("text/html")
        try:
            act(request, tournament)
        except Refused as refusal:
            if is_in_the_background:
                return JsonResponse({"detail": say(refusal)}, status=409)
            if "at" not in request.POST:
                raise
            messages.error(request, say(refusal))
        return HttpResponse(status=204) if is_in_the_background else back(request, tournament)

    return pressed


@button
def start(request: HttpRequest, tournament: Tournament) -> None:
    holes.start(tournament)


@button
def end(request: HttpRequest, tournament: Tournament) -> None:
    holes.end_the_wait(tournament)


@button
def cut_short(request: HttpRequest, tournament: Tournament) -> None:
    holes.cut_short(tournament, _hole_meant(request))


@button
def take_back(request: HttpRequest, tournament: Tournament) -> None:
    limit_new_matches(request)
    stopping.take_back(tournament, _hole_meant(request))


@button
def finish(request: HttpRequest, tournament: Tournament) -> None:
    stopping.finish_early(tournament)


@button
def call_off(request: HttpRequest, tournament: Tournament) -> None:
    stopping.call_off(tournament)


@button
def pace(request: HttpRequest, tournament: Tournament) -> None:
    set_pace(tournament, is_automatic=SwitchForm(request.POST)["on"].data)


@button
def entry(request: HttpRequest, tournament: Tournament) -> None:
    entrants.set_entry_open(tournament, is_open=SwitchForm(request.POST)["on"].data)


@button
def let_in(request: HttpRequest, tournament: Tournament) -> None:
    form = PlayerForm(request.POST)
    if not form.is_valid():
        raise Refused(Cause.NOT_REMOVED)
    if entrants.let_back_in(tournament, form.cleaned_data["player"]):
        messages.success(request, _("They are back in, with their hands."))
    elif tournament.finished_at is not None:
        messages.success(request, _("They can enter the next one."))
    elif tournament.is_entry_open:
        messages.success(request, _("They can enter again."))
    else:
        messages.success(request, _("They can enter again once you open the entry."))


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
    name = form.value_of("name")
    entrants.rename(tournament, found.player_id, name)
    renamed = _member(tournament, entry_id)
    if renamed.namesake_number == 1:
        return redirect(tournament.club.link)
    warning = _("Someone else is called %(name)s, so this player is now %(label)s. You can choose another name.")
    messages.warning(request, warning % {"name": name, "label": renamed.nametag.name})
    return redirect("entrant", tournament.club.code, entry_id)


@require_POST
@for_the_organiser
def remove(request: HttpRequest, tournament: Tournament, entry_id: int) -> HttpResponse:
    entrants.remove(tournament, _member(tournament, entry_id).player_id)
    messages.success(request, _("Removed. You can let them in again below."))
    return redirect(tournament.club.link)


def back(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    pages = {"screen": "screen", "table": "play-tournament"}
    return redirect(pages.get(request.POST.get("at", ""), "tournament"), tournament.club.code)


def _hole_meant(request: HttpRequest) -> int | None:
    form = HoleForm(request.POST)
    if not form.is_valid():
        raise Refused(Cause.NOT_PLAYING)
    hole: int | None = form.cleaned_data["hole"]
    return hole


def _member(tournament: Tournament, entry_id: int) -> Member:
    """Return the member who made this entry, in any of the club's tournaments."""
    found = tournament.club.members.filter(seats__match__entry=entry_id).first()
    if found is None:
        raise Missing(_("That player is not in this tournament."))
    return found
