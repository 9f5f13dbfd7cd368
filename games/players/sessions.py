"""Find the player behind a session cookie."""

from collections.abc import Collection
from typing import Any, NamedTuple, cast

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from games.models import Player


class SessionStore(db.SessionStore):  # The name of the class is in the salt of every stored session.
    """Django's sessions, with no look-up of a key that it could not have made: PostgreSQL fails on a NUL."""

    def __init__(self, session_key: str | None = None) -> None:
        is_possible = session_key is not None and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_possible else None)


class Identity(NamedTuple):
    player_id: int
    session_key: str
    password: str  # the password's hash, as it was when the session was checked


class _SessionCopy(dict[str, Any]):
    """Django deletes a session whose password has changed, so it is given this copy.

    The real session stays, so that the device can be told why it was signed out.
    """

    def flush(self) -> None:
        self.clear()


def player_of(session: SessionBase) -> Player | None:
    """Give the session's player, by Django's own checks: the password is the same, and the player can still play."""
    request = HttpRequest()
    request.session = cast(SessionBase, _SessionCopy(session.items()))
    player = get_user(request)
    return player if isinstance(player, Player) else None


def identify(session_key: str | None) -> Identity | None:
    if session_key is None:
        return None
    player = player_of(SessionStore(session_key))
    return Identity(player.id, session_key, player.password) if player else None


def hand_over(session_key: str, guest: Player, player: Player) -> None:
    """Have a session that signs a guest in sign another player in from now on."""
    session = SessionStore(session_key)
    if player_of(session) == guest:
        session.update({SESSION_KEY: str(player.id), HASH_SESSION_KEY: player.get_session_auth_hash()})
        session.save()


def holder_of_the_games(session: SessionBase) -> Player | None:
    """Give the player who now has the games that were played in this session, whether or not it still signs them in."""
    player_id = session.get(SESSION_KEY)
    player = Player.objects.filter(id=player_id, is_deleted=False).first() if player_id else None
    return player.merged_into or player if player else None


def is_blocked(session: SessionBase) -> bool:
    holder = holder_of_the_games(session)
    return holder is not None and not holder.is_active


def ended(identities: Collection[Identity]) -> set[Identity]:
    """Give those of these identities that `identify` would no longer give, in two queries for them all."""
    sessions = Session.objects.only("session_key").in_bulk([each.session_key for each in identities])
    players = Player.objects.filter(is_active=True).only("password").in_bulk([each.player_id for each in identities])
    passwords = {player.id: player.password for player in players.values()}
    return {
        each
        for each in identities
        if each.session_key not in sessions or passwords.get(each.player_id) != each.password
    }
