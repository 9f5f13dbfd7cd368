"""Serve a profile's figures as JSON, for scripts."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.structs import asdict

from games.core import clock
from games.core.results import handicap as handicaps
from games.core.results.totals import Best, Totals
from games.features.profiles.forms import Filters
from games.features.profiles.queries import figures
from games.features.profiles.queries.rivals import rivals_shown
from games.models import Rating
from games.play.careers.counting import career_of
from games.play.careers.selection import Selection
from games.play.careers.skill import skill_of
from games.web.lookup import player_named

COUNTS = (
    *("played", "hands", "mean_score", "clears", "winnable"),
    *("races", "wins", "big_races", "podiums", "streak", "best_streak"),
)
BESTS = ("best_score", "fastest_clear_ms", "longest_run")


@require_safe
@never_cache
def figures_json(request: HttpRequest, name: str | None = None) -> JsonResponse:
    player, filters = player_named(request, name), Filters(request)
    if not filters.is_valid():
        return JsonResponse({"errors": filters.errors}, status=400)
    selection = filters.selection(player)
    career = career_of(selection)
    rating = Rating.objects.filter(player=player).first()
    days = figures.days_played(selection, timezone.get_current_timezone())
    rivals = rivals_shown(selection, career)
    return JsonResponse(
        {
            "name": player.name,
            "rating": rating.points if rating else None,
            **_totals(selection, career.totals),
            **_skill(selection),
            "days": {str(clock.EPOCH + timedelta(day)): matches for day, matches in days.items() if matches},
            "rivals": [{"name": rival.nametag.name, **asdict(rival.head_to_head)} for rival in rivals],
        }
    )


def _totals(selection: Selection, totals: Totals) -> dict[str, Any]:
    return {
        **{name: getattr(totals, name) for name in COUNTS},
        **{name: _figure(getattr(totals, name)) for name in BESTS},
        "mean_off_the_best": figures.against_the_best(selection, totals).mean_off,
        "best_rounds": {holes: best.figure for holes, best in totals.best_rounds.items()},
        "spread": dict(sorted(totals.spread.items())),
    }


def _figure(best: Best | None) -> int | None:
    return best.figure if best else None


def _skill(selection: Selection) -> dict[str, Any]:
    skill = skill_of(selection)
    handicap, leaks = skill.handicap, handicaps.leaks(skill.hands)
    return {
        "handicap": handicap.figure if handicap else None,
        "rank": handicap.tier if handicap else None,
        "handicap_margin": handicaps.margin(skill.hands) if handicap else None,
        "handicap_trend": [then.figure for _, then in skill.history()],
        "habits": [leak._asdict() for leak in leaks],
    }
