"""A match's page. The socket turns it from invitation to lobby to table to result."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games import clock
from games.models import Match
from games.protocol.inbound import Refused
from games.protocol.sight import sight
from games.protocol.table import Kind
from games.queries.matches import latest_in_series
from games.queries.results import summarise
from games.queries.tables import read_table
from games.services import lobby
from games.views.errors import explain
from games.views.forms import NameForm
from games.views.invite import Invite
from games.views.lessons import LESSONS
from games.views.lookup import match_by_code
from games.views.visitors import as_player, visitor


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """The link that friends were sent leads to their latest race."""
    match = match_by_code(request, code)
    if match.finished_at is not None:
        match = latest_in_series(match)
    return _page(request, match, NameForm(request)) if match.code == code else redirect(match)


@require_safe
@never_cache
def result(request: HttpRequest, code: str) -> HttpResponse:
    """The lasting address of one race's result."""
    match = match_by_code(request, code)
    return redirect(match) if match.finished_at is None else _page(request, match, NameForm(request))


@require_safe
@never_cache
def summary(request: HttpRequest, code: str) -> HttpResponse:
    """The result alone, for a page that is already open."""
    match = match_by_code(request, code)
    return render(request, "match/summary.html", {"match": match, "summary": summarise(match, request.user.pk)})


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    match = match_by_code(request, code)
    table = read_table(match.id)
    if request.method == "GET" or table.seat_of(request.user.pk):
        return redirect(match)
    form = NameForm(request)
    try:
        lobby.free_seat(table, visitor(request))  # before a guest is made for nothing
        if not form.is_valid():
            return _page(request, match, form, status=400)
        lobby.join(match.id, as_player(request, form.typed_name))
    except Refused as refusal:
        watch = ("Watch the race", match.get_absolute_url())
        if refusal.reason == "account_needed":
            sign_up = ("Sign up", f"/accounts/signup/?next={match.get_absolute_url()}")
            return explain(request, 403, "This race is rated", refusal.detail, sign_up, watch)
        return explain(request, 409, "No seat left", refusal.detail, watch)
    return redirect(match)


def _page(request: HttpRequest, match: Match, form: NameForm, status: int = 200) -> HttpResponse:
    table = read_table(match.id)
    seated = table.seat_of(request.user.pk) is not None
    has_room = not table.has_begun and len(table.seats) < table.size
    # The table holds the deal. The template gets only what every viewer may know.
    context = {
        "match": match,
        "form": form,
        "host": table.host and table.host.name,
        "deal": sight(table, None, clock.now()).deal_number,
        "seated": seated,
        "may_join": has_room and not seated,
        "may_invite": seated and match.kind == Kind.FRIENDS and match.size > 1,
        "hosts": seated and table.host == table.seat_of(request.user.pk),
        "lesson": LESSONS[match.lesson].script if seated and match.lesson else None,
        "invite": Invite(match.get_absolute_url()),
        "summary": summarise(match, request.user.pk) if match.finished_at is not None else None,
    }
    return render(request, "match/page.html", context, status=status)
