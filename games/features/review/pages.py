"""Show the review of a hand, in diagrams and in words."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.rules.line import without_undos
from games.core.solver.review import Drop
from games.features.review.remarks import step
from games.features.review.services import Waiting, review_of
from games.models import Match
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
    if isinstance(stored, Waiting):
        return _waiting(request, visit.match, stored)
    line, drops = without_undos(hand.moves), [Drop(*drop) for drop in stored.drops]
    reach = {each.racer.colour: scores for each, scores in zip(hole.hands, stored.reach, strict=True)}
    mistakes = [drop for drop in drops if drop.is_mistake]
    in_order = sorted(drops, key=lambda drop: (not drop.is_mistake, drop.at))
    context = {
        "match": visit.match,
        "holes": holes,
        "hole": hole,
        "hand": hand,
        "chart": reach_chart(reach, hand.racer.colour, drops),
        "steps": [step(drop, hole.after(line[: drop.at]), line) for drop in in_order],
        "mistakes": len(mistakes),
        # These three add up to the gap between the score and the best possible.
        "lost_by_mistakes": sum(drop.cost for drop in mistakes),
        "lost_by_luck": sum(drop.cost for drop in drops if not drop.is_mistake),
        "lost_by_ending": hand.score - reach[hand.racer.colour][-1],
        "moves": len(line),
    }
    return render(request, "review/page.html", context)


def _waiting(request: HttpRequest, match: Match, waiting: Waiting) -> HttpResponse:
    """Show a page that reloads itself after half of the likely wait, so that a long queue asks seldom."""
    response = render(request, "review/waiting.html", {"match": match, "ahead": waiting.ahead}, status=202)
    response["Refresh"] = response["Retry-After"] = min(
        1 + waiting.ahead // REVIEWS_A_SECOND // 2, LONGEST_PAUSE_SECONDS
    )
    return response
