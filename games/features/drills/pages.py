"""These views show one drill at a time, and take its answer."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.core.solver import shelf
from games.core.solver.drills import Choice
from games.features.drills import services
from games.features.drills.forms import IN_A_SET, ProgressForm
from games.features.drills.queries import Question, question
from games.features.practice.lessons import GUIDE_FOR
from games.infrastructure.limits import Limit
from games.web import puzzles
from games.web.lookup import Missing
from games.web.puzzles import Run
from games.web.visitors import as_player, visitor

SKIP = "skip"  # This stands in place of a move.


@require_safe
@never_cache
def train(request: HttpRequest) -> HttpResponse:
    """Show a drill.

    In the query, `habit` keeps to one habit, `after` is the key of the drill before, and `key` asks for a particular
    drill again. `done` and `right` count through a set, which has an ending.
    """
    player, named = visitor(request), request.GET.get("habit", "").strip().lower()
    habit = next((habit for habit in shelf.drills() if habit == named), None)
    if named and habit is None:
        raise Missing(_("There are no drills on that habit."))
    done, right = ProgressForm(request.GET).progress()
    progress = {"done": done, "right": right, "in_a_set": IN_A_SET, "places": range(IN_A_SET), "habit": habit}
    if done == IN_A_SET:
        return render(request, "drills/ending.html", progress | {"habits": list(shelf.drills())})
    if player:
        Limit.DRILLS.spend(player.id)
    again = question(request.GET.get("key", ""), player)
    asked = again or services.next_question(player, habit, request.GET.get("after", ""))
    context = progress | {
        "question": asked,
        "rule": asked.position.rule,
        "guide": GUIDE_FOR[asked.habit],
        "board": puzzles.visible_position(asked.position),
        "stock": puzzles.ranks_in_the_stock(asked.position),
        "options": puzzles.options(asked.position),
        "verdicts": {move: _verdict(asked, choice) for move, choice in asked.choices.items()},
    }
    return render(request, "drills/page.html", context)


@require_POST
def answer(request: HttpRequest) -> HttpResponse:
    """Store an answer, which the page has already judged, so that a drill that was missed or skipped comes back."""
    asked, move = question(request.POST.get("key", ""), visitor(request)), request.POST.get("move", "")
    if asked is None or move not in (*asked.choices, SKIP):
        raise Missing(_("That drill has no such move."))
    player = as_player(request, name="")
    Limit.DRILLS.spend(player.id)
    if move == SKIP:
        services.record_a_skip(player, asked)
    else:
        services.record_an_answer(player, asked, is_right=not asked.choices[move].cost)
    return HttpResponse(status=204)


def _verdict(asked: Question, choice: Choice) -> dict[str, Any]:
    """Return the verdict on a choice. A right one is compared with the best wrong one, a wrong one with the best."""
    if choice.cost:
        worse, better = choice, min(asked.choices.values(), key=lambda each: each.cost)
    else:
        worse, better = min((each for each in asked.choices.values() if each.cost), key=lambda each: each.cost), choice
    words = [puzzles.why(asked.position, worse.line, better.line)]
    if choice.cost:
        words.append(puzzles.what_it_costs(choice.cost))
    runs = {"worse": Run.of(asked.position, worse.line), "better": Run.of(asked.position, better.line)}
    return runs | {"is_right": not choice.cost, "words": words}
