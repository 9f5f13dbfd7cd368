"""These tags list the cloths and the backs of cards from which a player can choose."""

from collections.abc import Iterable

from django import template

from games.people.players.preferences import BACKS, CLOTHS

register = template.Library()


@register.simple_tag
def cloths() -> Iterable[tuple[str, object]]:
    return CLOTHS.items()


@register.simple_tag
def backs() -> Iterable[tuple[str, object]]:
    return BACKS.items()
