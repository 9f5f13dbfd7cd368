"""This view shows the home page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.features.challenges import queries as challenges
from games.features.clubs.queries.rows import rows_of
from games.features.course.queries import latest_defeat
from games.features.home.queries import alone_today, daily_status, for_the_admin, time_of_day, was_just_renamed
from games.features.practice.lessons import FIRST_HAND, opening_cards
from games.features.watch import queries as listings
from games.features.watch.friends import races_of_friends
from games.infrastructure.outbox import notifications
from games.matches.finding import unfinished
from games.models import Match, Player
from games.models.rank import rank_of
from games.people.players import keys
from games.play.course.progress import current_progress
from games.play.quick.finding import is_anyone_waiting
from games.web.shared_work import shared
from games.web.visitors import visitor
from games.web.zones import today

CLUBS_SHOWN, FRIENDS_RACES_SHOWN, LIVE_MATCHES_SHOWN = 3, 2, 1


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """Show the home page. With `?part`, give only the parts that change, for a page that is refreshing itself."""
    player = visitor(request)
    matches = unfinished(player) if player else []
    context = _parts(player, matches)
    if "part" in request.GET:
        notifications.withdraw(request.user.pk, [row.listed.club for row in context["rows"]])
        return render(request, "home/parts.html", context)
    context["progress"] = current_progress(player)
    if player:
        context |= _own(player, [each for each in matches if each != context["on_the_clock"]])
    else:
        context["sample_cards"] = opening_cards(FIRST_HAND.deal)
    return render(request, "home/page.html", context)


def _parts(player: Player | None, matches: list[Match]) -> dict[str, Any]:
    return {
        "on_the_clock": next((match for match in matches if match.begun_at and not match.has_no_clock), None),
        "rows": rows_of(player, CLUBS_SHOWN),
        "friends_races": races_of_friends(player.id if player else None, FRIENDS_RACES_SHOWN),
        "live": shared("home.live", lambda: listings.being_played(LIVE_MATCHES_SHOWN)),
        "is_anyone_waiting": is_anyone_waiting(player),
    }


def _own(player: Player, matches: list[Match]) -> dict[str, Any]:
    day, zone = today(), timezone.get_current_timezone()
    daily = daily_status(player, day, zone)
    todays_match = daily.entry.match if daily.entry else None  # Its tile leads back to it.
    return {
        "time_of_day": time_of_day(zone),
        "unfinished": [match for match in matches if match != todays_match],
        "daily": daily,
        "defeat": latest_defeat(player),
        "rank": rank_of(player).first(),
        "alone_today": alone_today(player, day, zone),
        "news": challenges.news(player),
        "offers_a_key": keys.is_worth_offering(player),
        "was_just_renamed": was_just_renamed(player),
        "for_the_admin": for_the_admin() if player.is_staff else None,
    }
