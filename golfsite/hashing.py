"""A password's hash takes a core for half a second, so they are made one after another, and hold up no page."""

from threading import Lock
from weakref import WeakValueDictionary

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.turns import address_being_served, standing_aside

_core = Lock()
# So that each address has only one waiting for the core.
_addresses: "WeakValueDictionary[str | None, Lock]" = WeakValueDictionary()


class InTurn(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with standing_aside(), _addresses.setdefault(address_being_served(), Lock()), _core:
            return super().encode(password, salt, iterations)
