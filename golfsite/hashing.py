"""A password's hash takes a core for half a second, so they are made one after another, and hold up no page."""

import threading

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.turns import standing_aside

_core = threading.Lock()


class InTurn(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with standing_aside(), _core:
            return super().encode(password, salt, iterations)
