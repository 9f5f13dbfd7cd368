"""These views show the home page, make a new match from it, and follow a code that was typed into it."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core.rules.rule import Rule
from games.features.challenges import queries as challenges
from games.features.clubs.queries.yours import clubs_for_the_home_page
from games.features.home.forms import MatchForm
from games.features.home.queries import daily_status, for_the_admin, was_just_renamed
from games.features.practice.lessons import FIRST_HAND, opening_cards
from games.features.practice.services import start_at
from games.features.race.services import remember_difficulty
from games.features.watch import queries as listings
from games.infrastructure.limits import Limit
from games.infrastructure.outbox import notifications
from games.matches import lobby
from games.matches.finding import find_match, unfinished
from games.matches.ladder import ladder_of
from games.matches.opening import create_match
from games.models import Challenge, Match, Player
from games.people.members.membership import find_by_invitation
from games.people.players import keys, links
from games.play.quick import pairing
from games.play.quick.finding import is_anyone_waiting
from games.play.tournaments.finding import find_tournament
from games.web.lookup import NO_MATCH, by_code
from games.web.shared_work import shared
from games.web.visitors import as_player, limit_new_matches, visitor
from games.web.zones import today

LIVE_MATCHES_SHOWN, CHALLENGES_SHOWN = 3, 2
MAX_TYPED = 500  # A whole message may be pasted.


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    """Show the home page. With `?part`, give only the parts that change, for a page that is refreshing itself."""
    if "part" in request.GET:
        parts = _parts(visitor(request))
        notifications.withdraw(request.user.pk, [listed.club for listed in parts["clubs"]])
        return render(request, "home/parts.html", parts)
    return _page(request, MatchForm(request))


@require_http_methods(["GET", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return redirect("home")
    form = MatchForm(request)
    if not form.is_valid():
        return refused(request)
    limit_new_matches(request)
    is_guided, host = form.is_for_the_guided_hand, as_player(request, form.typed_name)
    remember_difficulty(host, form.chosen_difficulty)
    if is_guided:
        return redirect(start_at(host, Rule.STANDARD, FIRST_HAND.deal, lesson="first-hand"))
    rivals = form.rivals()
    if bots := sum(rival.is_bot for rival in rivals):
        Limit.BOTS.spend(host.id, bots)
    pairing.cancel(host)
    match = create_match(form.terms(), host, *rivals)
    if form.cleaned_data["alone"]:
        lobby.ready(match.id, host.id)
    return redirect(match)


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")[:MAX_TYPED]
    if key := keys.key_in(typed):
        return redirect("use-key", keys.spelled(key))
    try:
        return redirect(by_code(request, typed, _named_by, NO_MATCH))
    except Http404 as error:
        return _page(request, MatchForm(request), status=404, typed_code=typed, code_error=str(error))


def _named_by(code: str) -> Match | Challenge | str | None:
    if tournament := find_tournament(code):
        return tournament.club.link
    if club := find_by_invitation(code):
        return club.invitation_path
    if links.find(code):
        return reverse("use-code", args=[code])
    return find_match(code) or challenges.find_challenge(code)


def refused(request: HttpRequest) -> HttpResponse:
    """Show the home page again, with what was typed and what is wrong with it."""
    return _page(request, MatchForm(request), status=400)


def _parts(player: Player | None) -> dict[str, Any]:
    return clubs_for_the_home_page(player) | {
        "live": shared("home.live", lambda: listings.being_played(LIVE_MATCHES_SHOWN)),
        "is_anyone_waiting": is_anyone_waiting(player),
        "is_a_stranger": player is None,
    }


def _page(request: HttpRequest, form: MatchForm, status: int = 200, **context: Any) -> HttpResponse:
    player = visitor(request)
    context |= _parts(player) | {
        "form": form,
        "sample_cards": opening_cards(FIRST_HAND.deal),
        "ladder": ladder_of(request.user.pk),
    }
    if player:
        context |= {
            "unfinished": unfinished(player),
            "daily": daily_status(player, today(), timezone.get_current_timezone()),
            "news": challenges.news(player),
            "sent": challenges.sent(player, CHALLENGES_SHOWN),
            "offers_a_key": keys.is_worth_offering(player),
            "was_just_renamed": was_just_renamed(player),
            "for_the_admin": for_the_admin() if player.is_staff else None,
        }
    return render(request, "home/page.html", context, status=status)
