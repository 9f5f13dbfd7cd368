"""Show a player's profile."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.results.totals import Totals
from games.core.solver import shelf
from games.features.challenges import queries as challenges
from games.features.practice.lessons import GUIDE_FOR
from games.features.profiles.forms import Filters
from games.features.profiles.queries import figures, history, skill
from games.features.profiles.queries.counting import Rivals
from games.features.profiles.queries.milestones import milestones
from games.features.profiles.queries.selection import Selection
from games.features.profiles.services import totals_of
from games.models import Player, Rating
from games.play.clubs.pairs import two_person_clubs
from games.web.calendar import calendar
from games.web.charts import line_chart, spread_chart
from games.web.invite import Invite
from games.web.lookup import player_named
from games.web.visitors import visitor

CHALLENGES_SHOWN, RECENT_RESULTS_SHOWN = 30, 10


@require_safe
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    if player is None:
        return redirect("login")
    return _page(request, player) if player.is_guest else redirect(_profile_url_with_query(request, player))


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    return _page(request, player_named(request, name))


def _profile_url_with_query(request: HttpRequest, player: Player) -> str:
    return f"{player.get_absolute_url()}?{request.GET.urlencode()}".removesuffix("?")


def _page(request: HttpRequest, player: Player) -> HttpResponse:
    filters, own = Filters(request), request.user.pk == player.id
    context = {
        "player": player,
        "own": own,
        "filters": filters,
        "has_played": Selection(player).seats().exists(),
        "rating": Rating.objects.filter(player=player).first(),
    }
    if not filters.is_valid():
        return render(request, "profiles/page.html", context, status=400)
    selection = filters.selection(player)
    totals, rivals = totals_of(selection)
    best = figures.against_the_best(selection, totals)
    played = history.page(selection.visible_seats(), filters.page_number)
    reached = [] if selection.is_filtered else milestones(totals, best)
    counted = [seat for seat in played.seats if seat.is_counted]  # type: ignore[attr-defined]
    is_new = totals.hands < skill.WINDOW // 2
    context |= _skill(selection) | {
        "totals": totals,
        "best": best,
        "is_filtered": selection.is_filtered,
        "milestones": reached,
        "share_text": _share_text(player, totals),
        "spread": None if is_new else spread_chart(totals.spread),
        "calendar": calendar(figures.days_played(selection, timezone.get_current_timezone())),
        "rating_chart": _rating_chart(player) if context["rating"] else None,
        "head_to_heads": _head_to_heads(selection, rivals),
        **played._asdict(),
        "form": counted[:RECENT_RESULTS_SHOWN][::-1] if filters.page_number == 1 else [],
        "sent": challenges.sent(player, CHALLENGES_SHOWN) if own else [],
    }
    return render(request, "profiles/page.html", context)


def _share_text(player: Player, totals: Totals) -> str:
    """Write a few figures for a chat. A guest's profile is theirs alone to see, so that leads to the home page."""
    figures = _("%(name)s at Golf. Hands: %(hands)s. Clears: %(clears)s. Wins: %(wins)s.") % {
        "name": player.name,
        "hands": totals.played,
        "clears": totals.clears,
        "wins": totals.wins,
    }
    return f"{figures}\n{Invite('/' if player.is_guest else player.get_absolute_url()).link}"


def _skill(selection: Selection) -> dict[str, Any]:
    hands = skill.judged(selection)
    handicap, trend, leaks = skill.handicap(hands), skill.trend(hands), skill.leaks(hands)
    ladder = [
        (figure, level.bot_name) for level, figure in shelf.handicaps().items() if level.code != selection.player.level
    ]
    return {
        "handicap": handicap,
        "hands_to_go": skill.FEWEST - len(hands),
        "ladder": sorted([*ladder, (handicap.figure, "")]) if handicap else [],
        "trend": line_chart(trend, from_zero=True) if len(trend) > 1 else None,
        "costliest": leaks[0].cards if leaks else 0,
        "leaks": [(leak, GUIDE_FOR[leak.habit], leak.habit in shelf.drills()) for leak in leaks],
    }


def _rating_chart(player: Player) -> Any:
    rated = figures.ratings(player)
    if not rated:
        return None
    first_at, first, change = rated[0]
    return line_chart([(first_at, first - change), *((at, rating) for at, rating, _change in rated)])


def _head_to_heads(selection: Selection, rivals: Rivals) -> list[dict[str, Any]]:
    head_to_heads = rivals.shown(selection)
    players = [rival for rival, _record in head_to_heads]
    nametags = selection.nametags(players)
    clubs = two_person_clubs(selection.player, players) if selection.is_own and head_to_heads else {}
    return [
        {"rival": rival, "nametag": nametags[rival.id], "head_to_head": head_to_head, "club": clubs.get(rival.id)}
        for rival, head_to_head in head_to_heads
    ]
