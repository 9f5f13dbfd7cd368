"""Anyone with a tournament's link can look at it, enter it and play through these views."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core.protocol.refusals import Cause, Refused
from games.features.tournaments import queries, services
from games.features.tournaments.pages.results_table import table_of
from games.infrastructure.limits import Limit
from games.models import Tournament
from games.people.members import membership
from games.play.tournaments import entrants
from games.web.errors import explain
from games.web.invite import Invite
from games.web.lookup import tournament_at
from games.web.naming import NameForm
from games.web.visitors import as_player, limit_new_matches
from games.web.wording import say


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    return _page(request, tournament_at(request, code), NameForm(request))


@require_safe
@never_cache
def screen(request: HttpRequest, code: str) -> HttpResponse:
    return render(request, "tournaments/screen.html", _tournament_context(request, tournament_at(request, code)))


@require_safe
@never_cache
def results(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """Show the results of the holes that have closed. The organiser sees everyone's, and so does `?all`."""
    tournament = tournament_at(request, code, number)
    context = _tournament_context(request, tournament)
    table = table_of(tournament, is_organiser=context["is_organiser"])
    is_whole = context["is_organiser"] or "all" in request.GET
    context |= {"table": table, "rows": table.rows(context["entry"], is_whole=is_whole)}
    return render(request, "tournaments/results.html", context)


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    """Enter the visitor in a tournament. If it finished some time ago, enter them in its club's next one."""
    tournament, form = tournament_at(request, code), NameForm(request)
    if request.method == "GET":
        return redirect(tournament.club.link)
    if not form.is_valid():
        return _page(request, tournament, form, status=400)
    if services.takes_entries_for_the_next(tournament):
        limit_new_matches(request)
        tournament = services.next_after(tournament)
    try:
        if entrants.entry_of(tournament, request.user.pk) is None:
            entrants.require_room(tournament, request.user.pk)  # Refuse before a guest is made for nothing.
        return redirect(entrants.enter(tournament, as_player(request, form.typed_name, Limit.ENTRANTS)).match)
    except Refused as refusal:
        if refusal.cause not in (Cause.REMOVED, Cause.TOURNAMENT_OVER, Cause.ENTRY_CLOSED, Cause.FIELD_FULL):
            raise
        watch = (_("Watch the tournament"), tournament.club.link)
        return explain(request, 409, _("You cannot enter"), say(refusal), watch)


@require_safe
@never_cache
def play(request: HttpRequest, code: str) -> HttpResponse:
    tournament = tournament_at(request, code)
    entry = entrants.entry_of(tournament, request.user.pk)
    return redirect(entry.match if entry and tournament.hole else tournament.club.link)


@require_safe
@never_cache
def awaited(request: HttpRequest) -> HttpResponse:
    """Return the markup that fetches an entrant, for the offline table, whose own page is the same for everyone."""
    return render(request, "tournaments/awaited.html")


def _tournament_context(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    member = membership.find(tournament.club, request.user.pk)
    return {
        "tournament": tournament,
        "club": tournament.club,
        "invite": Invite(tournament.club.link),
        "entry": entrants.entry_of(tournament, request.user.pk),
        "member": member,
        "is_member": member is not None,
        "is_organiser": member is not None and member.is_owner,
        "most": entrants.MAX_ENTRANTS,
    }


def _page(request: HttpRequest, tournament: Tournament, form: NameForm, status: int = 200) -> HttpResponse:
    removed = entrants.removed_from(tournament)
    context = _tournament_context(request, tournament) | {
        "form": form,
        "last": queries.held_before(tournament),
        "removed": removed.select_related("player", "club"),
        "is_removed": removed.filter(player=request.user.pk).exists(),
        "is_for_the_next": services.takes_entries_for_the_next(tournament),
    }
    return render(request, "tournaments/page.html", context, status=status)
