"""A player's name as pages write it. Each is one escaped value, so that a translated sentence can hold it."""

from collections.abc import Iterable

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext

from games.matches.played import Racer
from games.models import Player, Seat
from games.names.cleaning import DELETED
from games.protocol.door import Caller

Someone = Player | Racer | Caller

register = template.Library()


@register.filter
def plain_name(someone: Someone) -> str:
    """For a title or an attribute, which can hold no markup."""
    return gettext(DELETED) if _is_deleted(someone) else someone.name


@register.filter
def named(someone: Someone) -> SafeString:
    """Set apart, so that its direction cannot turn the sentence, and a browser does not translate it."""
    if _is_deleted(someone):
        return format_html("<bdi>{}</bdi>", gettext(DELETED))
    return format_html('<bdi translate="no">{}</bdi>', someone.name)


@register.filter
def all_named(everyone: Iterable[Someone]) -> SafeString:
    # Translators: what stands between two names in a list.
    return format_html_join(pgettext("between names", ", "), "{}", ([named(each)] for each in everyone))


@register.simple_tag
def racer(who: Racer, *, linked: bool = False) -> SafeString:
    """The name with its tags: guest, bot or ghost."""
    account = who.profile if linked else None
    return _with_tags(who, account=account, guest=who.guest, bot=who.bot, ghost=who.ghost)


@register.simple_tag
def player(who: Player, *, linked: bool = False, ghost: bool = False) -> SafeString:
    """As `racer`, for someone outside a match."""
    account = who.name if linked and who.is_active and not who.is_guest else None
    return _with_tags(who, account=account, guest=who.is_guest and not who.is_deleted, bot=who.is_bot, ghost=ghost)


@register.simple_tag
def players(everyone: Iterable[Player], *, linked: bool = False) -> SafeString:
    return _in_a_row(player(each, linked=linked) for each in everyone)


@register.simple_tag
def rivals(seat: Seat) -> SafeString:
    return _in_a_row(player(other.player, ghost=other.ghost) for other in seat.match.seats.all() if other != seat)


def _is_deleted(someone: Someone) -> bool:
    if isinstance(someone, Caller):
        return False
    return someone.is_deleted if isinstance(someone, Player) else someone.deleted


def _with_tags(someone: Player | Racer, *, account: str | None, guest: bool, bot: bool, ghost: bool) -> SafeString:
    context = {
        "name": named(someone),
        "face": someone.face,
        "account": account,
        "guest": guest,
        "bot": bot,
        "ghost": ghost,
    }
    return mark_safe(render_to_string("parts/who.html", context).strip())


def _in_a_row(names: Iterable[SafeString]) -> SafeString:
    return format_html_join(" ", "{}", ([name] for name in names))
