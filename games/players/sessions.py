"""Who is behind a session cookie."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth import SESSION_KEY, get_user
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from games.models import Player
from games.players.session_store import SessionStore


class Identity(NamedTuple):
    player_id: int
    session_key: str
    password: str  # its hash, as it was when the session was found good


def identify(session_key: str | None) -> Identity | None:
    """By the same checks as for a page: the session has not ended, the password is the same, nobody is blocked."""
    if session_key is None:
        return None
    request = HttpRequest()
    request.session = SessionStore(session_key)
    player = get_user(request)
    return Identity(player.id, session_key, player.password) if isinstance(player, Player) else None


def blocked_player(session: SessionBase) -> Player | None:
    """Whose session this is, if they have been blocked."""
    player_id = session.get(SESSION_KEY)
    return Player.objects.filter(id=player_id, is_active=False, is_deleted=False).first() if player_id else None


def ended(identities: Collection[Identity]) -> set[Identity]:
    """The same checks again, for many at once."""
    sessions = Session.objects.only("session_key").in_bulk([each.session_key for each in identities])
    players = Player.objects.filter(is_active=True).only("password").in_bulk([each.player_id for each in identities])
    passwords = {player.id: player.password for player in players.values()}
    return {
        each
        for each in identities
        if each.session_key not in sessions or passwords.get(each.player_id) != each.password
    }
