"""These tags and filters write dates, in the visitor's language and time zone."""

from datetime import date, datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.core import clock
from games.web.zones import today

register = template.Library()
register.simple_tag(today)


@register.filter
def day(milliseconds: int) -> str:
    # Translators: a date, in the format of Django's date filter.
    return date_format(_local(milliseconds), pgettext("date format", "j M Y"))


@register.filter
def day_and_time(milliseconds: int) -> str:
    # Translators: a time of day, in the format of Django's date filter.
    time = date_format(_local(milliseconds), pgettext("date format", "H:i"))
    return _("%(day)s at %(time)s") % {"day": day(milliseconds), "time": time}


@register.filter
def ago(milliseconds: int) -> str:
    """Say how long ago a time was. Unlike a date, that is the same in every time zone, so a shared list can have it."""
    minutes = (clock.now() - milliseconds) // 60_000
    if minutes < 1:
        return _("Just now")
    if minutes < 60:
        return ngettext("%(count)s minute ago", "%(count)s minutes ago", minutes) % {"count": minutes}
    if (hours := minutes // 60) < 24:
        return ngettext("%(count)s hour ago", "%(count)s hours ago", hours) % {"count": hours}
    days = hours // 24
    return ngettext("%(count)s day ago", "%(count)s days ago", days) % {"count": days}


@register.filter
def full_date(when: date) -> str:
    # Translators: a date, in the format of Django's date filter.
    return date_format(when, pgettext("date format", "j F Y"))


@register.filter
def day_and_month(when: date) -> str:
    # Translators: a date, in the format of Django's date filter.
    return date_format(when, pgettext("date format", "j F"))


@register.filter
def weekday(when: date) -> str:
    return date_format(when, "l")


@register.filter
def short_weekday(when: date) -> str:
    return date_format(when, "D")


@register.filter
def month_and_year(when: date) -> str:
    return date_format(when, "YEAR_MONTH_FORMAT")


@register.filter
def short_month(when: date) -> str:
    # Translators: a month under a calendar, in the format of Django's date filter.
    return date_format(when, pgettext("date format", "M"))


def _local(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, timezone.get_current_timezone())
