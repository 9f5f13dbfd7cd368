"""Whose profile an address names."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.models import Player
from games.players.finding import account
from games.web.lookup import Missing
from games.web.visitors import visitor


def player_named(request: HttpRequest, name: str | None) -> Player:
    """With no name, the visitor."""
    player = visitor(request) if name is None else account(name[:100])
    if player is None:
        raise Missing(_("No player has an account by that name. A guest’s profile is theirs alone to see."))
    return player
