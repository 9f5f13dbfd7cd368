"""Hash passwords one at a time, and without holding up any page, since a hash takes a core for half a second."""

from threading import Lock
from weakref import WeakValueDictionary

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.infrastructure.request_queue import address_being_served, releasing_the_slot

_core = Lock()
# Each address has a lock of its own, so that only one of its hashes at a time waits for the core.
_addresses: "WeakValueDictionary[str | None, Lock]" = WeakValueDictionary()


class OneAtATimeHasher(PBKDF2PasswordHasher):
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with releasing_the_slot(), _addresses.setdefault(address_being_served(), Lock()), _core:
            return super().encode(password, salt, iterations)
