"""These tags and filters write the game's figures, dates and forms on a page."""

import json
import secrets
from datetime import date, datetime

from django import template
from django.conf import settings
from django.forms import BoundField
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format, number_format
from django.utils.html import json_script
from django.utils.translation import get_language, ngettext, pgettext
from django.utils.translation import gettext as _

from games.core import clock
from games.core.protocol.codes import spelled
from games.core.rules.deal import COLUMN_CARDS
from games.matches.placings import Placings, of_seats
from games.matches.ways import WAYS
from games.matches.ways.way import Way
from games.models import Match, Seat
from games.models.player import profile_path
from games.web.catalog import catalog
from games.web.sharing import score_in_words
from games.web.wording import habit_drill, habit_name, limit, players, rule_label, rule_name, tier_name, why
from games.web.zones import today

register = template.Library()
register.filter(spelled)
register.filter(profile_path)
register.filter(habit_drill)
register.filter(habit_name)
register.filter(tier_name)
register.filter(limit)
register.filter(players)
register.filter(rule_label)
register.filter(rule_name)
register.filter(why)
register.filter("in_words", score_in_words)
register.simple_tag(today)


@register.inclusion_tag("parts/tokens.html")
def form_tokens() -> dict[str, str]:
    """Write the hidden fields of a form that acts: the CSRF token, and a stamp by which a repeat is recognised."""
    return {"stamp": secrets.token_urlsafe(12)}


@register.simple_tag
def script_catalog() -> str:
    """Write the translations that the page's scripts need for the visitor's language, as JSON."""
    return json_script(catalog(get_language()), "catalog")


@register.simple_tag(takes_context=True)
def url_with_query(context: template.RequestContext, name: str) -> str:
    """Return a named URL with this page's query, so that `next` survives a switch between signing in and signing up."""
    return reverse(name, query=context.request.GET)


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.RequestContext) -> str:
    """Return the address of the sign-in page, which then leads back to this page or to where this page was to lead."""
    request = context.request
    is_for_signing_in = request.path in (reverse("login"), reverse("signup"))
    if is_for_signing_in or request.method != "GET":
        return reverse("login", query=request.GET)
    return reverse("login", query={"next": request.get_full_path()})


@register.simple_tag(takes_context=True)
def this_page(context: template.RequestContext) -> str:
    """Return the address by which to come back to this page. For the answer to a form, that is the home page."""
    request = context.request
    return request.get_full_path() if request.method == "GET" else "/"


@register.simple_tag(takes_context=True)
def who_url(context: template.RequestContext, then: str = "") -> str:
    """Return the address of the page that asks who is at this device, which leads on to `then` or back here."""
    return reverse("who", query={"next": then or this_page(context)})


@register.filter
def about(error: str, field: BoundField) -> str:
    # Translators: the label of a form's field, and what is wrong with it.
    return _("%(label)s: %(error)s") % {"label": field.label, "error": error}


@register.filter
def as_json(value: object) -> str:
    """Return a value as compact JSON for an attribute, where it is escaped like any other text."""
    return json.dumps(value, separators=(",", ":"))


@register.filter
def signed(number: float | None) -> str:
    """Write a number with a real minus sign if it is negative, or a dash for None."""
    if number is None:
        return "–"
    return (_to_a_tenth(number) if isinstance(number, float) else str(number)).replace("-", "−")


@register.filter
def ordinal(place: int | None) -> str:
    """Write a place as "1st", "2nd" and so on. Django's filter goes by the last digit, and gives French a "21er"."""
    if not place:
        return "–"
    if place == 1:
        return pgettext("ordinal: the first place", "1st")
    endings = {
        1: pgettext("ordinal: 21, 31, 41", "%(place)sst"),
        2: pgettext("ordinal: 2, 22, 32", "%(place)snd"),
        3: pgettext("ordinal: 3, 23, 33", "%(place)srd"),
    }
    form = None if place % 100 in (11, 12, 13) else endings.get(place % 10)
    return (form or pgettext("ordinal: other", "%(place)sth")) % {"place": place}


@register.filter
def meaning(score: int) -> str:
    """Return the words that stand under a hand's score."""
    if score > 0:
        return ngettext("card left", "cards left", score)
    if score == 0:
        return _("cleared")
    return ngettext("cleared, %(count)s to spare", "cleared, %(count)s to spare", -score) % {"count": -score}


@register.filter
def duration(milliseconds: int | None) -> str:
    if milliseconds is None:
        return "–"
    minutes, tenths = divmod(milliseconds // 100, 600)
    if minutes >= 60:  # A hand with no clock can be put down.
        return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}"
    return f"{minutes}:{_to_a_tenth(tenths / 10).zfill(4)}"


@register.filter
def placings(match: Match, own: Seat | None = None) -> Placings:
    """Return the placings of a match that has its `first_seats`, and of one's own seat if that came later."""
    seats: list[Seat] = match.first_seats  # type: ignore[attr-defined]
    return of_seats([*seats, own] if own and own not in seats else seats, has_head_starts=match.head_start)


@register.filter
def cards_played(score: int) -> int:
    """Return how many of the columns' cards a hand with this score played."""
    return COLUMN_CARDS - max(score, 0)


@register.filter
def way(match: Match) -> Way:
    """Return the way that a match was made as, which may differ from the way that it is played."""
    return WAYS[match.kind]


@register.filter
def absolute(path: str) -> str:
    return f"{settings.PUBLIC_URL}{path}"


@register.filter
def change(points: int) -> str:
    return f"{points:+d}".replace("-", "−")


@register.filter
def percent(part: int, whole: int) -> str:
    if not whole:
        return "–"
    return _("%(share)s%%") % {"share": round(100 * part / whole)}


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


def _to_a_tenth(number: float) -> str:
    """Write a number to one decimal. It is rounded here, since Django would truncate it."""
    return number_format(f"{number:.1f}")


def _local(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, timezone.get_current_timezone())
