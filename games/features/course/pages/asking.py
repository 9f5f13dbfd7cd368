"""Read the numbers of a course and of a hole from an address, and refuse any that is out of range."""

from django.utils.translation import gettext as _

from games.core.course.courses import LAST_COURSE
from games.core.course.stars import HOLES
from games.web.lookup import Missing


def course_asked_for(text: str) -> int:
    return _number(text, LAST_COURSE, _("The courses are numbered from 1 to %(last)s."))


def hole_asked_for(text: str) -> int:
    return _number(text, HOLES, _("The holes of a course are numbered from 1 to %(last)s."))


def _number(text: str, last: int, refusal: str) -> int:
    text = text.strip()
    if not (text.isdecimal() and len(text) <= len(str(LAST_COURSE)) and 1 <= int(text) <= last):
        raise Missing(refusal % {"last": last})
    return int(text)
