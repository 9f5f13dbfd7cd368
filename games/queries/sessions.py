"""Who is behind a session cookie."""

from collections.abc import Collection

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest


def player_of(session_key: str | None) -> int | None:
    """By the same checks as for a page: the session has not ended, the password is the same, nobody is blocked."""
    if session_key is None:
        return None
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return get_user(request).pk


def ended(session_keys: Collection[str]) -> set[str]:
    return set(session_keys) - Session.objects.only("session_key").in_bulk(session_keys).keys()
