"""Store sessions as Django does, but look up no key that it could not have made, since PostgreSQL fails on a NUL."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):  # The name of the class is in the salt of every stored session.
    def __init__(self, session_key: str | None = None) -> None:
        is_possible = session_key is not None and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_possible else None)
