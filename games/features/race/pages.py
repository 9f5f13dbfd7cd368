"""A match's page. The socket turns it from invitation to lobby to table to result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.features.practice.lessons import LESSONS, lesson_after
from games.features.race.queries import summarise
from games.matches import lobby
from games.matches.access import Visit
from games.matches.finding import latest_in_series
from games.protocol.refusals import Ground, Refused
from games.web import wording
from games.web.errors import explain
from games.web.invite import Invite
from games.web.lookup import visit_by_code
from games.web.naming import NameForm
from games.web.visitors import as_player, visitor


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """The link that friends were sent leads to their latest race."""
    visit = visit_by_code(request, code)
    latest = visit.match if visit.match.finished_at is None else latest_in_series(visit.match)
    return _page(request, visit, NameForm(request)) if latest.code == code else redirect(latest)


@require_safe
@never_cache
def result(request: HttpRequest, code: str) -> HttpResponse:
    """The lasting address of one race's result."""
    visit = visit_by_code(request, code)
    return redirect(visit.match) if visit.match.finished_at is None else _page(request, visit, NameForm(request))


@require_safe
@never_cache
def summary(request: HttpRequest, code: str) -> HttpResponse:
    """The result alone, for a page that is already open."""
    visit = visit_by_code(request, code)
    return render(request, "race/summary.html", _about(visit) | {"summary": summarise(visit)})


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_by_code(request, code)
    match, form = visit.match, NameForm(request)
    if request.method == "GET" or visit.seating().is_seated:
        return redirect(match)
    try:
        lobby.require_room(match.id, visitor(request))  # before a guest is made for nothing
        if not form.is_valid():
            return _page(request, visit, form, status=400)
        lobby.join(match.id, as_player(request, form.typed_name))
    except Refused as refusal:
        watch = (_("Watch the race"), match.get_absolute_url())
        if refusal.ground is Ground.ACCOUNT_NEEDED:
            sign_up = (_("Sign up"), f"/accounts/signup/?next={match.get_absolute_url()}")
            return explain(request, 403, _("This race is rated"), wording.say(refusal), sign_up, watch)
        if refusal.ground in (Ground.BEGUN, Ground.FULL):
            return explain(request, 409, _("No seat left"), wording.say(refusal), watch)
        raise
    return redirect(match)


def _about(visit: Visit) -> dict[str, Any]:
    match, seating = visit.match, visit.seating()
    return {"match": match, "seating": seating, "way": seating.way, "next_lesson": lesson_after(match.lesson)}


def _first_screen(visit: Visit, *, is_seated: bool) -> str:
    """What the page shows until its socket has spoken."""
    if visit.match.finished_at is not None:
        return "result"
    if visit.match.begun_at is None:
        return "lobby"
    return "play" if is_seated else "watch"


def _page(request: HttpRequest, visit: Visit, form: NameForm, status: int = 200) -> HttpResponse:
    match, context = visit.match, _about(visit)
    context |= {
        "form": form,
        "screen": _first_screen(visit, is_seated=context["seating"].is_seated),
        "lesson": LESSONS[match.lesson].script if context["seating"].is_seated and match.lesson else None,
        "invite": Invite(match.get_absolute_url()),
        "summary": summarise(visit) if match.finished_at is not None else None,
        "sentences": wording.for_codes(),
    }
    return render(request, "race/page.html", context, status=status)
