"""The game's figures as pages write them."""

import secrets
from datetime import datetime

from django import template
from django.conf import settings
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import json_script
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.models import Match
from games.models.player import profile_path
from games.protocol.codes import spelled
from games.ways import WAYS
from games.ways.way import Way
from games.web.catalog import catalog
from games.web.wording import limit, rule_label, why

register = template.Library()
register.filter(spelled)
register.filter(profile_path)
register.filter(limit)
register.filter(ordinal)
register.filter(rule_label)
register.filter(why)


@register.inclusion_tag("parts/tokens.html")
def form_tokens() -> dict[str, str]:
    """What every form that acts carries: a token against forgery, and a stamp by which a repeat is known."""
    return {"stamp": secrets.token_urlsafe(12)}


@register.simple_tag
def script_catalog() -> str:
    """What the page's scripts need to speak the visitor's language."""
    return json_script(catalog(get_language()), "catalog")


@register.filter
def cards(text: str) -> list[str]:
    return text.split()


@register.filter
def signed(number: float | None) -> str:
    """With a real minus sign, and a dash for no figure."""
    if number is None:
        return "–"
    return (f"{number:.1f}" if isinstance(number, float) else str(number)).replace("-", "−")


@register.filter
def meaning(score: int) -> str:
    """The words that stand under a hand's score."""
    if score > 0:
        return ngettext("card left", "cards left", score)
    if score == 0:
        return _("cleared")
    return _("cleared, %(count)s to spare") % {"count": -score}


@register.filter
def duration(milliseconds: int | None) -> str:
    if milliseconds is None:
        return "–"
    minutes, tenths = divmod(milliseconds // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


@register.filter
def way(match: Match) -> Way:
    """That it was made as."""
    return WAYS[match.kind]


@register.filter
def absolute(path: str) -> str:
    return f"{settings.PUBLIC_URL}{path}"


@register.filter
def change(points: int) -> str:
    return f"{points:+d}".replace("-", "−")


@register.filter
def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.0f}%" if whole else "–"


@register.filter
def day(milliseconds: int) -> str:
    # Translators: a date, in the format of Django's date filter.
    return date_format(_local(milliseconds), _("j M Y"))


@register.filter
def day_and_time(milliseconds: int) -> str:
    return _("%(day)s at %(time)s") % {"day": day(milliseconds), "time": f"{_local(milliseconds):%H:%M}"}


def _local(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, timezone.get_current_timezone())
