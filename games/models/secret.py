from typing import Any, NoReturn

from django.db import models


class SecretRead(Exception):
    pass


class KeptFromTemplates:
    """This mixin keeps templates from reading a row that holds cards or moves, which they can reach from any player."""

    def __getitem__(self, name: str) -> NoReturn:
        """Raise `SecretRead`.

        A template tries `row[name]` before `row.name`, and lets any error but a failed look-up through.
        """
        raise SecretRead(f"{type(self).__name__}.{name} must reach a page through games.matches.access.")


class SecretRows(KeptFromTemplates, models.Manager[Any]):
    """This manager is closed to templates too, which could otherwise read its `values` as plain dictionaries."""
