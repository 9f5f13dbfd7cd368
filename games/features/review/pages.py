"""Show the review of a hand, in diagrams and in words."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.rules.line import without_undos
from games.core.solver.review import Drop
from games.features.practice.lessons import GUIDE_FOR
from games.features.review.moments import MomentType, cost_of, moments_of
from games.features.review.remarks import headline, hope_of_a_clear, remark
from games.features.review.services import Waiting, review_of
from games.web.charts import reach_chart
from games.web.lookup import hand_asked_for, hole_asked_for, visit_by_code
from games.web.visitors import address

REVIEWS_A_SECOND = 5
LONGEST_PAUSE_SECONDS = 30


@require_safe
@never_cache
def review(request: HttpRequest, code: str) -> HttpResponse:
    visit = visit_by_code(request, code)
    holes = visit.holes()
    if not holes:
        return redirect(visit.match)
    hole = hole_asked_for(request, holes)
    hand = hand_asked_for(request, hole)
    hole = hole.beside(hand)
    stored = review_of(hole, hand, address(request))
    shown = {"match": visit.match, "holes": holes, "hole": hole, "hand": hand}
    if isinstance(stored, Waiting):
        return _waiting(request, shown, stored)
    line, drops = without_undos(hand.moves), [Drop(*drop) for drop in stored.drops]
    reach = {each.racer.colour: scores for each, scores in zip(hole.hands, stored.reach, strict=True)}
    moments = moments_of(line, hand.score, reach[hand.racer.colour], drops)
    remarks = [remark(each, hole.after(line[: each.at]), line, is_clear=hand.is_clear) for each in moments]
    habit = next((each.habit for each in remarks if each.habit), None)
    context = shown | {
        "headline": headline(moments, hand.score),
        "remarks": remarks,
        "chart": reach_chart(reach, hand.racer.colour, drops),
        "hope_of_a_clear": hope_of_a_clear(reach[hand.racer.colour]),
        "moment_types": {moment.type for moment in moments},
        "habit": habit,
        "guide": habit and GUIDE_FOR[habit],
        # The three costs add up to the gap between the score and the best possible.
        "gap": hand.score - hole.best,
        "lost_by_mistakes": cost_of(moments, MomentType.MISTAKE),
        "lost_by_luck": cost_of(moments, MomentType.BAD_LUCK),
        "lost_by_ending": cost_of(moments, MomentType.EARLY_END),
    }
    return render(request, "review/page.html", context)


def _waiting(request: HttpRequest, shown: dict[str, Any], waiting: Waiting) -> HttpResponse:
    """Show a page that reloads itself after half of the likely wait, so that a long queue asks seldom."""
    response = render(request, "review/waiting.html", shown | {"ahead": waiting.ahead}, status=202)
    response["Refresh"] = response["Retry-After"] = min(
        1 + waiting.ahead // REVIEWS_A_SECOND // 2, LONGEST_PAUSE_SECONDS
    )
    return response
