"""The game's figures as pages write them."""

import secrets
from datetime import datetime

from django import template
from django.conf import settings
from django.utils import timezone

from games.models.player import profile_path
from games.protocol.codes import spelled
from games.protocol.table import Ending
from games.rules.rule import Rule
from games.views.lessons import lesson_after

register = template.Library()
register.filter(spelled)
register.filter(profile_path)
register.filter(lesson_after)

_ENDINGS = {
    Ending.CLEARED: "You cleared the columns.",
    Ending.STUCK: "The stock ran out and nothing fitted.",
    Ending.STOPPED: "You ended your hand.",
    Ending.TIME: "Time ran out.",
    Ending.IDLE: "Your hand ended after a minute without a move, once a rival had finished.",
    Ending.EXPIRED: "Your hand ended after a day without a move.",
}


@register.inclusion_tag("parts/tokens.html")
def form_tokens() -> dict[str, str]:
    """What every form that acts carries: a token against forgery, and a stamp by which a repeat is known."""
    return {"stamp": secrets.token_urlsafe(12)}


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
    """The words that follow a hand's score."""
    if score > 0:
        return f"card{'s' * (score != 1)} left"
    return "cleared" + (f", {-score} to spare" if score else "")


@register.filter
def why(ending: Ending) -> str:
    return _ENDINGS[ending]


@register.filter
def duration(milliseconds: int | None) -> str:
    if milliseconds is None:
        return "–"
    minutes, tenths = divmod(milliseconds // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}"


@register.filter
def limit(seconds: int) -> str:
    if not seconds:
        return "no clock"
    return f"{seconds} seconds" if seconds % 60 else f"{seconds // 60} minute{'s' * (seconds != 60)}"


@register.filter
def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


@register.filter
def rule_label(rule: str) -> str:
    return Rule(rule).label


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
    moment = _local(milliseconds)
    return f"{moment.day} {moment:%b %Y}"


@register.filter
def day_and_time(milliseconds: int) -> str:
    return f"{day(milliseconds)} at {_local(milliseconds):%H:%M}"


def _local(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, timezone.get_current_timezone())
