"""These tags and filters write a player's name as one escaped value, so that a translated sentence can hold it.

Each takes a `Nametag`, or a row that has one. A bare player is shown as a stranger would see them.
"""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join, strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, ngettext, pgettext

from games.core.names.cleaning import DELETED
from games.core.names.labels import Nametag
from games.models import Member, Player, Seat
from games.people.members.listing import People
from games.people.members.titles import ClubTitle

Someone = Nametag | Player | Member | Seat

register = template.Library()


@register.filter
def plain_name(someone: Someone) -> str:
    """Return the name for a title or an attribute, which can hold no markup."""
    tag = _nametag_of(someone)
    return gettext(DELETED) if tag.deleted else tag.name


@register.filter
def named(someone: Someone) -> SafeString:
    """Return the name in a `<bdi>`, so that its direction cannot reorder the sentence and no browser translates it."""
    tag = _nametag_of(someone)
    if tag.deleted:
        return format_html("<bdi>{}</bdi>", gettext(DELETED))
    return _isolated(tag.name)


@register.filter
def titled(title: ClubTitle) -> SafeString:
    return mark_safe(title.in_words(_isolated))


@register.simple_block_tag
def plain_text(content: SafeString) -> SafeString:
    """Return a sentence that has names in it on one line and with no markup, for an attribute. It stays escaped."""
    return mark_safe(" ".join(strip_tags(content).split()))


@register.filter
def all_named(everyone: Iterable[Someone]) -> SafeString:
    # Translators: what stands between two names in a list.
    return format_html_join(pgettext("between names", ", "), "{}", ([named(each)] for each in everyone))


@register.filter
def some_named(people: People) -> SafeString:
    """Return the names of the first few of some people, and count the rest."""
    if not people.more:
        return all_named(people.named)
    sentence = ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", people.more)
    return mark_safe(sentence % {"names": all_named(people.named), "count": people.more})


@register.simple_tag
def who(someone: Someone, *, linked: bool = False) -> SafeString:
    """Return the name with its face, and with its mark of a guest, a bot or a ghost."""
    return _markup_of(_nametag_of(someone), linked, get_language())


@lru_cache(maxsize=1024)
def _markup_of(tag: Nametag, linked: bool, language: str) -> SafeString:
    context = vars(tag) | {"name": named(tag), "account": tag.profile if linked else None}
    return mark_safe(render_to_string("parts/who.html", context).strip())


@register.simple_tag
def who_all(everyone: Iterable[Someone], *, linked: bool = False, but: Someone | None = None) -> SafeString:
    return format_html_join(" ", "{}", ([who(each, linked=linked)] for each in everyone if each != but))


def _nametag_of(someone: Someone) -> Nametag:
    return someone if isinstance(someone, Nametag) else someone.nametag


def _isolated(name: str) -> SafeString:
    return format_html('<bdi translate="no">{}</bdi>', name)
