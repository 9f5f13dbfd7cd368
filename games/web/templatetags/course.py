"""These tags and filters name a course, and draw its trophy and its prize."""

from django import template
from django.utils.translation import gettext as _

from games.core.course.courses import Course
from games.people.players.preferences import BACKS, PRIZES

register = template.Library()


@register.filter
def course_name(course: Course) -> str:
    return _(course.name) if course.is_named else _("Course %(number)s") % {"number": course.number}


@register.simple_tag
def prize_of(course: Course) -> dict[str, object] | None:
    """Return the preference that a course wins, and whether it is a card back. A course with no name wins none."""
    name = next((name for name, each in PRIZES.items() if each.number == course.number), None)
    return {"name": name, "is_a_back": name in BACKS} if name else None
