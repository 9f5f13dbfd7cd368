"""Show a course: its map with the scorecard under it, or the scorecard as JSON."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.core.course.courses import course_numbered
from games.core.course.stars import HOLES, stars_on
from games.features.course import queries, services
from games.features.course.pages.asking import course_asked_for, hole_asked_for
from games.features.course.pages.drawing import drawing_of, markers
from games.features.course.pages.stars import in_words, stars_of
from games.models import CourseHole, Player
from games.play.course import holes
from games.play.course.progress import Progress, current_progress, progress_on
from games.web.visitors import visitor


@require_safe
@never_cache
def page(request: HttpRequest, number: str | None = None) -> HttpResponse:
    """Show a course, with the goals of the hole that `?hole=` names or else of the one that is best to play next."""
    player = visitor(request)
    progress = current_progress(player) if number is None else progress_on(course_asked_for(number), player)
    course, asked = progress.course, hole_asked_for(request.GET["hole"]) if "hole" in request.GET else None
    chosen = asked if asked and progress.may_play(asked) else _best_to_play(progress)
    about = _about(holes.laid_out(course.number, chosen), progress, player) if chosen else None
    scorecard = scorecard_of(player, progress) if player and progress.is_open else {}
    rows = scorecard.get("rows", [])
    if player and len(rows) > 1 and course.number in queries.courses_with_news(player):
        services.mark_news_as_seen(player, course.number)
    context = {
        "course": course,
        "progress": progress,
        "earlier": course_numbered(course.number - 1) if course.number > 1 else None,
        "later": course.following,
        "drawing": drawing_of(course.number),
        "markers": markers(progress, chosen, rows),
        "scorecard": scorecard,
        "chosen": about,
    }
    return render(request, "course/page.html", context)


@require_safe
@never_cache
def card(request: HttpRequest, number: str) -> HttpResponse:
    """Return a course's scorecard. Asking for one that is not open to the visitor lays nothing out."""
    player = visitor(request)
    progress = progress_on(course_asked_for(number), player)
    course = progress.course.number
    if progress.is_open:
        laid_out = [holes.laid_out(course, hole) for hole in range(1, HOLES + 1)]
    else:
        laid_out = holes.already_laid_out(course)
    rows = [
        {"name": row.who.name, "you": row.is_yours, "stars": row.stars, "scores": [cell.score for cell in row.cells]}
        for row in (queries.whole_scorecard(player, progress) if player else [])
    ]
    return JsonResponse({"course": course, "open": progress.is_open, "rows": rows, "holes": list(map(_hole, laid_out))})


def scorecard_of(player: Player, progress: Progress) -> dict[str, Any]:
    """Return a scorecard's rows, and each hole's par. A hole that has yet to be laid out has none."""
    pars = {hole.number: hole.par for hole in holes.already_laid_out(progress.course.number)}
    return {"rows": queries.scorecard(player, progress), "pars": [pars.get(hole) for hole in range(1, HOLES + 1)]}


def _hole(hole: CourseHole) -> dict[str, Any]:
    goals = [goal._asdict() | {"text": in_words(goal)} for goal in hole.goals]
    return {"hole": hole.number, "rule": holes.plan_of(hole).rule, "par": hole.par, "goals": goals}


def _best_to_play(progress: Progress) -> int | None:
    """Return the next hole or, while stars are still needed, the one with fewest. Return None if there is neither."""
    if not progress.is_open or (progress.is_won and progress.next_hole is None):
        return None
    return progress.next_hole or min(range(1, HOLES + 1), key=lambda hole: sum(stars_on(hole, progress.stars)))


def _about(hole: CourseHole, progress: Progress, player: Player | None) -> dict[str, Any]:
    is_finished, is_begun = progress.has_finished(hole.number), hole.number in progress.scores
    return {
        "number": hole.number,
        "rule": holes.plan_of(hole).rule,
        "stars": stars_of(hole, progress.stars),
        "is_finished": is_finished,
        "is_in_hand": is_begun and not is_finished,
        "rivals": queries.rivals_at(player, hole) if player and not is_begun else [],
        "hands": queries.hands_to_watch(player, hole) if player and is_finished else [],
    }
