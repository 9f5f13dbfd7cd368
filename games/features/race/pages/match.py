"""Show a match's page. Its socket then takes it from invitation to lobby to table to result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import clock
from games.clubs.rematch import current_race
from games.features.practice.lessons import LESSONS, lesson_after
from games.features.race.forms import NewTermsForm
from games.features.race.queries.lobby import club_status, last_race, present_terms
from games.features.race.queries.result import summarise
from games.features.race.queries.story import tell
from games.matches.access import Visit
from games.matches.finding import latest_in
from games.members.membership import members_of
from games.models import Club, Match
from games.tournaments.finding import is_organiser, tournament_of
from games.web import wording
from games.web.charts import race_chart
from games.web.invite import Invite
from games.web.lookup import visit_by_code
from games.web.naming import NameForm
from games.web.visitors import limit_new_matches

RESULT_SHOWN_FOR_MS = 600_000  # For this long after a race, its link leads to the result, where the others are.


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """Show a match. The link of a club's finished race leads to the club's latest race instead.

    Once that race has been over for a while, the link leads to a lobby for the next.
    """
    visit = visit_by_code(request, code)
    match, club = visit.match, visit.match.club
    if club and match.finished_at is not None:
        match = latest_in(club)
        is_old = match.finished_at is not None and match.finished_at + RESULT_SHOWN_FOR_MS <= clock.now()
        if is_old and club.is_lasting and members_of(club).exists():
            match = current_race_or_lobby(request, club)
    return show(request, visit, NameForm(request)) if match.code == code else redirect(match)


@require_safe
@never_cache
def result(request: HttpRequest, code: str) -> HttpResponse:
    """Show one race's result, at an address that never moves on to a later race. An unfinished race redirects."""
    visit = visit_by_code(request, code)
    return redirect(visit.match) if visit.match.finished_at is None else show(request, visit, NameForm(request))


@require_safe
@never_cache
def summary(request: HttpRequest, code: str) -> HttpResponse:
    """Give the result's markup alone, for a page that is already open."""
    visit = visit_by_code(request, code)
    return render(request, "race/summary.html", _match_context(visit) | _result_context(visit))


def current_race_or_lobby(request: HttpRequest, club: Club) -> Match:
    """Give the club's race that is under way, or else its lobby. Opening a lobby counts against the rate limit."""
    if latest_in(club).finished_at is not None:
        limit_new_matches(request)
    return current_race(club, request.user.pk)


def _match_context(visit: Visit) -> dict[str, Any]:
    match, seating = visit.match, visit.seating()
    tournament = tournament_of(match)
    return {
        "match": match,
        "seating": seating,
        "way": seating.way,
        "next_lesson": lesson_after(match.lesson),
        "tournament": tournament,
        "is_organiser": tournament is not None and is_organiser(tournament.club, visit.player_id),
        "club_status": club_status(match, visit.player_id),
        "invite": Invite(match.club.link if match.club else match.get_absolute_url()),
    }


def _result_context(visit: Visit) -> dict[str, Any]:
    summary = summarise(visit)
    if summary is None:
        return {}
    story = tell(visit, summary)
    decided = (story.decision.racer.number, story.decision.step) if story.decision else None
    return {
        "summary": summary,
        "story": story,
        "chart": race_chart(story.courses, 1 if story.is_by_hole else 0, decided),
        "deals": {"hole": summary.holes[-1].cards},
    }


def _first_screen(visit: Visit, *, is_seated: bool) -> str:
    """Name the screen that the page shows until its socket's first message."""
    if visit.match.finished_at is not None:
        return "result"
    if visit.match.begun_at is None:
        return "lobby"
    return "play" if is_seated else "watch"


def show(request: HttpRequest, visit: Visit, form: NameForm, status: int = 200, **more: Any) -> HttpResponse:
    match, context = visit.match, _match_context(visit) | more
    context |= {
        "form": form,
        "screen": _first_screen(visit, is_seated=context["seating"].is_seated),
        "lesson": LESSONS[match.lesson].script if context["seating"].is_seated and match.lesson else None,
        "sentences": wording.sentences_for_codes(),
        "phrases": wording.phrases(),
    }
    if match.finished_at is not None:
        context |= _result_context(visit)
    if match.begun_at is None and context["way"].allows.inviting:
        context["last_race"] = last_race(visit)
        context["terms_form"] = NewTermsForm(request, present_terms(visit), bound=False)
    return render(request, "race/page.html", context, status=status)
