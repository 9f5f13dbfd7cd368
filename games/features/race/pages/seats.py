"""A visitor gets a seat by joining a race, or by knocking at its club."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.core.protocol.refusals import Cause, Refused
from games.features.race.pages.match import current_race_or_lobby
from games.features.race.pages.showing import show
from games.features.race.queries.lobby import club_status
from games.matches import access
from games.matches.finding import find_match, latest_in
from games.matches.ways import WAYS
from games.models import Match
from games.people.members import claims, knocks
from games.play.clubs import admission, pairs
from games.web import open_invitation, wording
from games.web.errors import explain
from games.web.lookup import NO_MATCH, by_code
from games.web.naming import NameForm
from games.web.visitors import as_player, visitor


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Give the visitor a seat. If the race has finished, the seat is in its club's next race."""
    named = match = by_code(request, code, find_match, NO_MATCH)
    if request.method == "GET":
        return redirect(match)
    form, player = NameForm(request), visitor(request)
    if match.club and player and "existing" in request.POST:
        match = latest_in(pairs.lead_to_the_existing_club(match.club, player))
    if match.club and match.is_open_to_others and match.finished_at is not None:
        match = current_race_or_lobby(request, match.club)
    if match.seats.filter(player=player, ghost=False).exists() or (match != named and not form.was_asked):
        return redirect(match)
    try:
        admission.require_room(match, player)
        if not form.is_valid():
            return show(request, access.visit(match, request.user.pk), form, status=400)
        player = as_player(request, form.typed_name)
        namesake = claims.namesake_of(match.club, player) if match.club else None
        if match.club and namesake and namesake.player.is_guest:
            admission.knock(match.club, player)
        else:
            admission.join(match.id, player)
    except Refused as refusal:
        return _no_seat(request, match, refusal)
    open_invitation.forget(request)
    return redirect(match)


@require_http_methods(["GET", "POST"])
@never_cache
def knock(request: HttpRequest, code: str) -> HttpResponse:
    """Let a visitor ask to be let in, if they are too late for a seat, have lost theirs, or may not see the race."""
    match, form = by_code(request, code, find_match, NO_MATCH), NameForm(request)
    if match.club is None or not match.is_open_to_others:
        return redirect(match)
    if not form.is_valid():
        context = {
            "code": match.code,
            "is_rated": match.rated,
            "form": form,
            "club_status": club_status(match, request.user.pk),
        }
        return render(request, "race/knock.html", context, status=400 if form.errors else 200)
    try:
        knocks.require_room(match.club, visitor(request))
        player = as_player(request, form.typed_name)
        admission.knock(match.club, player, for_another_membership="for_a_place" in request.POST)
    except Refused as refusal:
        return _no_seat(request, match, refusal)
    open_invitation.forget(request)
    return redirect(match if WAYS[match.kind].allows.rematch else match.club.link)


def _no_seat(request: HttpRequest, match: Match, refusal: Refused) -> HttpResponse:
    watch = (_("Watch the race"), match.get_absolute_url())
    if refusal.cause is Cause.ACCOUNT_NEEDED:
        sign_up = (_("Sign up"), f"/accounts/signup/?next={match.get_absolute_url()}")
        return explain(request, 403, _("This race is rated"), wording.say(refusal), sign_up, watch)
    if refusal.cause in (Cause.BEGUN, Cause.FULL, Cause.SEATS_STAY):
        ask = [(_("Ask to be let in"), reverse("knock", args=[match.code]))] if match.is_open_to_others else []
        return explain(request, 409, _("No seat left"), wording.say(refusal), watch, *ask)
    if refusal.cause in (Cause.TURNED_AWAY, Cause.DOOR_CROWDED):
        return explain(request, 409, _("Not just now"), wording.say(refusal), watch)
    raise refusal
