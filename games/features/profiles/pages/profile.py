"""Show a player's profile."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.results import handicap as handicaps
from games.core.results.tiers import Tier
from games.core.results.totals import Totals
from games.core.solver.bots import Level
from games.features.challenges import queries as challenges
from games.features.practice.lessons import GUIDE_FOR
from games.features.profiles.forms import Filters
from games.features.profiles.queries import figures, history
from games.features.profiles.queries.milestones import milestones
from games.features.profiles.queries.rivals import club_to_play_in, meetings_shown, rivals_shown
from games.features.profiles.queries.trophies import trophies_of
from games.models import Player, Rating
from games.models.rank import rank_of
from games.play.careers.counting import career_of
from games.play.careers.selection import Selection
from games.play.careers.skill import skill_of
from games.play.clubs.pairs import two_person_clubs
from games.play.quick.finding import public_hands_of
from games.web.calendar import calendar
from games.web.charts import Chart, line_chart, spread_chart, trend_chart
from games.web.invite import Invite
from games.web.lookup import player_named
from games.web.visitors import visitor

CHALLENGES_SHOWN = 30


@require_safe
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    if player is None:
        return redirect("login")
    return _page(request, player) if player.is_guest else redirect(_profile_url_with_query(request, player))


@require_safe
@never_cache
def newcomer(request: HttpRequest) -> HttpResponse:
    """Show a visitor who has yet to play what their profile will hold."""
    return redirect("me") if visitor(request) else render(request, "profiles/newcomer.html")


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    return _page(request, player_named(request, name))


def _profile_url_with_query(request: HttpRequest, player: Player) -> str:
    return f"{player.get_absolute_url()}?{request.GET.urlencode()}".removesuffix("?")


def _page(request: HttpRequest, player: Player) -> HttpResponse:
    filters, viewer = Filters(request), visitor(request)
    own = request.user.pk == player.id
    context = {
        "player": player,
        "own": own,
        "filters": filters,
        "has_played": Selection(player).seats().exists(),
        "rating": Rating.objects.filter(player=player).first(),
        "usual_handicap": _usual_handicap(player),
        "shared_club": club_to_play_in(viewer, player) if viewer and not own else None,
    }
    if not filters.is_valid():
        return render(request, "profiles/page.html", context, status=400)
    selection = filters.selection(player)
    career, played = career_of(selection), history.page(selection.visible_seats(), filters.page_number)
    context |= played._asdict() | {
        "totals": career.totals,
        "is_filtered": selection.is_filtered,
        "share_text": _share_text(player, career.totals),
        "has_a_public_hand": not own and public_hands_of(player).exists(),
    }
    if not played.newer:  # The older pages have only the games.
        rivals, meetings = rivals_shown(selection, career), meetings_shown(selection, career)
        clubs = two_person_clubs(player, [rival.player for rival in rivals]) if own and rivals else {}
        context |= _skill(selection) | _figures(selection, career.totals)
        context |= {
            "rivals": [(rival, clubs.get(rival.player.id)) for rival in rivals],
            "trophies": None if selection.is_filtered or player.is_bot else trophies_of(player, meetings),
            "rating_chart": _rating_chart(player) if context["rating"] else None,
            "sent": challenges.sent(player, CHALLENGES_SHOWN) if own else [],
        }
    return render(request, "profiles/page.html", context)


def _usual_handicap(player: Player) -> handicaps.Handicap | None:
    """Return the handicap with which a bot stands on the leaderboard."""
    return handicaps.of_a_bot(Level.of(player.level)) if player.is_bot else None


def _figures(selection: Selection, totals: Totals) -> dict[str, Any]:
    best = figures.against_the_best(selection, totals)
    rank = rank_of(selection.player).first()
    medal = rank.best_medal if rank else None
    return {
        "best": best,
        "milestones": [] if selection.is_filtered else milestones(totals, best),
        "medals": [tier for tier in reversed(Tier) if medal and tier.limit >= medal.limit],
        "spread": spread_chart(totals.spread) if totals.hands else None,
        "calendar": calendar(figures.days_played(selection, timezone.get_current_timezone())),
    }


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
    skill = skill_of(selection)
    handicap, past, leaks = skill.handicap, skill.history(), handicaps.leaks(skill.hands)
    # The first few hands swing widely, so a long enough story begins with its first full window.
    settled = [(moment, then) for moment, then in past if then.is_settled]
    points = [(moment, then.figure) for moment, then in (settled if len(settled) >= handicaps.WINDOW else past)]
    return {
        "handicap": handicap,
        "margin": handicaps.margin(skill.hands) if handicap else None,
        "hands_to_go": handicaps.hands_to_go(skill.hands) - skill.waiting,
        "trend": trend_chart(points) if len(points) > 1 else None,
        "at_first": points[0] if len(points) >= handicaps.WINDOW else None,
        "leaks": leaks,
        "guide": GUIDE_FOR[leaks[0].habit] if leaks else None,
    }


def _rating_chart(player: Player) -> Chart | None:
    rated = figures.ratings(player)
    if not rated:
        return None
    first_at, first, change = rated[0]
    return line_chart([(first_at, first - change), *((at, rating) for at, rating, _change in rated)])
