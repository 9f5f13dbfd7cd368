"""Version 0.1.0 ignored a GOLF_SECRET_KEY that starts with $, and signed its sessions with the stored key instead.

This module signs those sessions again, once. Django's own fallback keys would not do: they give a session a new cookie
when it is first used, which a socket cannot deliver, and a backup holds one key.
"""

from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import transaction

from games.models import Player
from golfsite.config.data_folder import read_secret_key, store_secret_key


def was_ignored(key: str) -> bool:
    return key.startswith("$")


def key_of_the_sessions() -> str:
    """Return the key that the stored sessions are signed with, which is the stored key until they are signed again."""
    key, stored = str(settings.SECRET_KEY), read_secret_key()
    return stored if stored and was_ignored(key) and not was_ignored(stored) else key


def fits_the_sessions(key: str) -> bool:
    """Say whether a key signed any of the stored sessions. Any key fits if there are none."""
    return not Session.objects.exists() or any(_read(each, key) is not None for each in Session.objects.iterator())


def sign_sessions_with_new_key() -> None:
    """Sign the sessions with the key that was ignored, and then store that key, so that this happens only once."""
    key, former_key = str(settings.SECRET_KEY), key_of_the_sessions()
    if former_key == key:
        return
    with transaction.atomic():
        for session in Session.objects.all():
            _sign_again(session, former_key)
    store_secret_key(key)


def _read(session: Session, key: str) -> Any:
    """Return a session's data, or None if another key signed it."""
    store = SessionStore()
    try:
        return signing.loads(session.session_data, key=key, salt=store.key_salt, serializer=store.serializer)
    except signing.BadSignature:
        return None


def _sign_again(session: Session, former_key: str) -> None:
    if (data := _read(session, former_key)) is None:
        return
    # The hash of the password is keyed too. A hash that no longer fits belongs to a session that has ended.
    player = Player.objects.filter(id=data.get(SESSION_KEY)).first()
    if player and data.get(HASH_SESSION_KEY) == player._get_session_auth_hash(former_key):  # type: ignore[attr-defined]  # noqa: SLF001
        data[HASH_SESSION_KEY] = player.get_session_auth_hash()
    session.session_data = SessionStore().encode(data)
    session.save()
