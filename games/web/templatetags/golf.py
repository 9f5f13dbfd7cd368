"""These tags and filters write the game's figures and words on a page."""

import json

from django import template
from django.utils.formats import number_format
from django.utils.html import json_script
from django.utils.translation import get_language, ngettext, pgettext
from django.utils.translation import gettext as _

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


@register.simple_tag
def script_catalog() -> str:
    """Write the translations that the page's scripts need for the visitor's language, as JSON."""
    return json_script(catalog(get_language()), "catalog")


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
def change(points: int) -> str:
    return f"{points:+d}".replace("-", "−")


@register.filter
def percent(part: int, whole: int) -> str:
    if not whole:
        return "–"
    return _("%(share)s%%") % {"share": round(100 * part / whole)}


def _to_a_tenth(number: float) -> str:
    """Write a number to one decimal. It is rounded here, since Django would truncate it."""
    return number_format(f"{number:.1f}")
