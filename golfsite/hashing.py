"""A password's hash takes a core for half a second, so they are made one after another, and hold up no page."""

from threading import Lock
from weakref import WeakValueDictionary

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.request_queue import address_being_served, releasing_the_slot

_core = Lock()
# So that each address has only one waiting for the core.
_addresses: "WeakValueDictionary[str | None, Lock]" = WeakValueDictionary()


class InTurn(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with releasing_the_slot(), _addresses.setdefault(address_being_served(), Lock()), _core:
            return super().encode(password, salt, iterations)
