"""Show a match's page. Its socket then takes it from invitation to lobby to table to result."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core import clock
from games.features.race.pages.showing import evening_beside, match_context, result_context, show
from games.features.race.queries.lobby import club_status, last_race
from games.features.turns.queries import turn_status
from games.infrastructure.outbox import notifications
from games.matches import access
from games.matches.finding import latest_in
from games.matches.ways import WAYS
from games.models import Club, Match
from games.people.members.membership import members_of
from games.play.clubs import pairs
from games.play.clubs.rematch import current_race, withdraw_old_offers
from games.play.tournaments.entrants import entry_of
from games.play.tournaments.finding import tournament_of
from games.play.turns.closing import closed_race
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
    tournament = tournament_of(match) if match.finished_at is None else None
    if tournament and (entry := entry_of(tournament, request.user.pk)):
        match = entry.match  # A player who has entered twice is led to the entry that is theirs.
    if club and (other := pairs.led_to(club, request.user.pk)) != club:
        return redirect(other.link)
    if club and match.finished_at is not None and not WAYS[match.kind].allows.rematch:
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
    """Return the result's markup alone, for a page that is already open. A turn's last hand gets the turn's race."""
    visit = played = visit_by_code(request, code)
    if race := closed_race(visit.match):
        visit = access.visit(race, visit.player_id)
    context = match_context(visit) | result_context(request, visit)
    return render(request, "race/summary.html", context | {"is_from_an_attempt": visit is not played})


@require_safe
@never_cache
def turns(request: HttpRequest, code: str) -> HttpResponse:
    """Return the parts of a lobby or a result that say whose turn it is, for a page that is refreshing itself."""
    visit = visit_by_code(request, code)
    match = visit.match
    club = pairs.led_to(match.club, visit.player_id) if match.club else None
    status = club_status(match, visit.player_id)
    context = {
        "match": match,
        "turns": turn_status(club, visit.player_id, beside=match),
        "club_status": status,
        "evening": evening_beside(match, status, visit.player_id),
        "last_race": SimpleLazyObject(lambda: last_race(visit)),  # It is read only by a template that shows it.
        "moved_to": club if club != match.club else None,
    }
    notifications.withdraw(visit.player_id, [club] if club else [])
    return render(request, WAYS[match.kind].parts, context)


def current_race_or_lobby(request: HttpRequest, club: Club) -> Match:
    """Return the club's race that is under way, or else its lobby. Opening a lobby counts against the rate limit."""
    if latest_in(club).finished_at is not None:
        limit_new_matches(request)
    return current_race(club, request.user.pk)


def _is_old(match: Match, club: Club) -> bool:
    """Say whether a club's latest race ended too long ago for its link to lead there, or a turn has followed it."""
    if match.finished_at is None:
        return False
    is_followed = club.matches.latest("id").created_at > match.finished_at
    return is_followed or match.finished_at + RESULT_SHOWN_FOR_MS <= clock.now()
