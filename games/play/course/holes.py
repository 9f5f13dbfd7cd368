"""Have a course's holes laid out ahead of their first visitor, each by one process, and store them."""

from django.db import transaction
from django.db.models import QuerySet

from games.core import clock
from games.core.course.courses import HolePlan, course_numbered
from games.core.course.laying_out import Layout, lay_out
from games.core.course.stars import HOLES
from games.infrastructure.jobs import DEALS
from games.models import CourseHole
from games.models.contest import FOR_GOOD
from games.models.hole import pack_times
from games.models.prepared import prepared
from games.play.contests.entering import open_contest

CLAIM_MS = 60_000  # After this, another process lays the hole out, since the first may have died.


def ask_for(course: int) -> None:
    """Have the background lay out a course, unless that has been asked for already."""
    wanted = [CourseHole(course=course, number=number, wanted_at=0) for number in range(1, HOLES + 1)]
    CourseHole.objects.bulk_create(wanted, ignore_conflicts=True)


def claim() -> CourseHole | None:
    """Claim the next hole to lay out, or return None if none is wanted."""
    now = clock.now()
    while hole := CourseHole.objects.filter(wanted_at__lte=now).order_by("course", "number").first():
        if CourseHole.objects.filter(id=hole.id, wanted_at__lte=now).update(wanted_at=now + CLAIM_MS):
            return hole
    return None


def plan_of(hole: CourseHole) -> HolePlan:
    return course_numbered(hole.course).plan(hole.number)


def store(hole: CourseHole, layout: Layout) -> None:
    """Give a hole its deal and its goals, unless another process has been quicker."""
    with transaction.atomic():
        row = CourseHole.objects.filter(id=hole.id)
        if row.filter(wanted_at__isnull=False).update(wanted_at=None):
            path = course_numbered(hole.course).path
            row.update(
                contest=open_contest(path, plan_of(hole).rule, 0, [layout.deal], sealed_until=FOR_GOOD),
                quality=layout.quality,
                stored_goals=[each.goal for each in layout.goals],
                proofs=[each.line for each in layout.goals],
                bot_moves=layout.bot_line,
                bot_times=pack_times(layout.bot_times),
            )


def laid_out(course: int, number: int) -> CourseHole:
    """Return a hole, and lay it out now if the background has not. Never call this inside a transaction."""
    hole = _hole(course, number).first()
    if hole is None or hole.contest is None:
        ask_for(course)
        (hole,) = _hole(course, number).all()
        store(hole, DEALS.run(lay_out, plan_of(hole)))
        (hole,) = _hole(course, number).all()
    return hole


def already_laid_out(course: int) -> list[CourseHole]:
    return list(CourseHole.objects.filter(course=course, contest__isnull=False).order_by("number"))


@prepared
def _hole(course: int, number: int) -> QuerySet[CourseHole]:
    return CourseHole.objects.filter(course=course, number=number).select_related("contest")
