"""Show a match's page. Its socket then takes it from invitation to lobby to table to result."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import clock
from games.clubs import pairs
from games.clubs.rematch import current_race, withdraw_old_offers
from games.features.daily.pages import result_of_a_day
from games.features.practice.lessons import LESSONS, lesson_after
from games.features.race.forms import NewTermsForm
from games.features.race.queries.lobby import club_status, last_race, present_terms
from games.features.race.queries.result import summarise
from games.features.race.queries.story import tell
from games.features.turns.queries import one_who_has_played, turn_status
from games.matches import access
from games.matches.access import Visit
from games.matches.finding import latest_in
from games.members.membership import members_of
from games.models import Club, Match
from games.tournaments.entrants import entry_of
from games.tournaments.finding import is_organiser, tournament_of
from games.turns.closing import closed_race
from games.turns.race import mark_as_seen
from games.web import wording
from games.web.charts import race_chart
from games.web.invite import Invite
from games.web.lookup import visit_by_code
from games.web.naming import NameForm
from games.web.visitors import limit_new_matches, visitor

RESULT_SHOWN_FOR_MS = 600_000  # For this long after a race, its link leads to the result, where the others are.


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """Show a match. The link of a club's finished race leads to the club's latest race instead.

    Once that race has been over for a while, the link leads to a lobby for the next.
    """
    visit = visit_by_code(request, code)
    match, club = visit.match, visit.match.club
    tournament = tournament_of(match) if match.finished_at is None else None
    if tournament and (entry := entry_of(tournament, request.user.pk)):
        match = entry.match  # A player who has entered twice is led to the entry that is theirs.
    if club and (other := pairs.led_to(club, request.user.pk)) != club:
        return redirect(other.link)
    if match.is_by_turns and match.finished_at is not None:
        return redirect("result", code)
    if club and match.finished_at is not None:
        match = latest_in(club)
        if _is_old(match, club) and (club.is_lasting or club.turns.exists()) and members_of(club).exists():
            match = current_race_or_lobby(request, club)
    return show(request, visit, NameForm(request)) if match.code == code else redirect(match)


@require_safe
@never_cache
def result(request: HttpRequest, code: str) -> HttpResponse:
    """Show one race's result, at an address that never moves on to a later race. An unfinished race redirects.

    So does an attempt at a turn, once the turn has become a race.
    """
    visit = visit_by_code(request, code)
    if visit.match.finished_at is None:
        return redirect(visit.match)
    if race := closed_race(visit.match):
        return redirect("result", race.code)
    withdraw_old_offers(visit.match)
    return show(request, visit, NameForm(request))


@require_safe
@never_cache
def summary(request: HttpRequest, code: str) -> HttpResponse:
    """Give the result's markup alone, for a page that is already open. A turn's last hand gets the turn's race."""
    visit = played = visit_by_code(request, code)
    if race := closed_race(visit.match):
        visit = access.visit(race, visit.player_id)
    context = _match_context(visit) | _result_context(visit)
    return render(request, "race/summary.html", context | {"is_from_an_attempt": visit is not played})


@require_safe
@never_cache
def turns(request: HttpRequest, code: str) -> HttpResponse:
    """Give the parts of a lobby or a result that say whose turn it is, for a page that is refreshing itself."""
    visit = visit_by_code(request, code)
    match = visit.match
    club = pairs.led_to(match.club, visit.player_id) if match.club else None
    context = {
        "match": match,
        "turns": turn_status(club, visit.player_id),
        "club_status": club_status(match, visit.player_id),
        "moved_to": club if club != match.club else None,
    }
    if match.is_by_turns:
        return render(request, "turns/result_parts.html", context)
    return render(request, "turns/lobby_parts.html", context | {"last_race": last_race(visit)})


def current_race_or_lobby(request: HttpRequest, club: Club) -> Match:
    """Give the club's race that is under way, or else its lobby. Opening a lobby counts against the rate limit."""
    if latest_in(club).finished_at is not None:
        limit_new_matches(request)
    return current_race(club, request.user.pk)


def _is_old(match: Match, club: Club) -> bool:
    """Say whether a club's latest race ended too long ago for its link to lead there, or a turn has followed it."""
    if match.finished_at is None:
        return False
    is_followed = club.matches.latest("id").created_at > match.finished_at
    return is_followed or match.finished_at + RESULT_SHOWN_FOR_MS <= clock.now()


def _match_context(visit: Visit) -> dict[str, Any]:
    match, seating = visit.match, visit.seating()
    tournament, status = tournament_of(match), club_status(match, visit.player_id)
    address = Invite(match.club.link if match.club else match.get_absolute_url())
    return {
        "match": match,
        "seating": seating,
        "way": seating.way,
        "next_lesson": lesson_after(match.lesson),
        "tournament": tournament,
        "is_organiser": tournament is not None and is_organiser(tournament.club, visit.player_id),
        "club_status": status,
        "turns": turn_status(status.club, visit.player_id) if status else None,
        "address": address,
        "invite": Invite(status.club.invitation_path) if status and status.may_invite else None,
    }


def _result_context(visit: Visit) -> dict[str, Any]:
    summary = summarise(visit)
    if summary is None:
        return {}
    if visit.match.is_by_turns:
        mark_as_seen(visit.match, visit.player_id)
    story = tell(visit, summary)
    decided = (story.decision.racer.colour, story.decision.step) if story.decision else None
    return {
        "summary": summary,
        "story": story,
        "chart": race_chart(story.courses, 1 if story.is_by_hole else 0, decided),
        "deals": {"hole": summary.holes[-1].cards},
        "daily": result_of_a_day(visit.match, visit.player_id),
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
        turns = context["turns"]
        context["existing"] = pairs.existing_club(match.club, visitor(request)) if match.club else None
        context["last_to_play"] = one_who_has_played(match.club) if match.club else None
        context["is_new_club"] = bool(turns) and not (turns.club.is_lasting or turns.has_news or match.previous_id)
        context["last_race"] = last_race(visit)
        context["terms_form"] = NewTermsForm(request, present_terms(visit), bound=False)
    page = "race/page.html" if context["way"].is_live else "turns/race.html"
    return render(request, page, context, status=status)
