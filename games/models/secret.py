from typing import Any, NoReturn

from django.db import models


class SecretRead(Exception):
    pass


class KeptFromTemplates:
    """For a row that holds cards or moves. A template can walk to one from any player, but can read nothing of it."""

    def __getitem__(self, name: str) -> NoReturn:
        """A template tries `row[name]` before `row.name`, and lets any error but a failed look-up through."""
        raise SecretRead(f"{type(self).__name__}.{name} must reach a page through games.matches.access.")


class SecretRows(KeptFromTemplates, models.Manager[Any]):
    """Or a template could ask for their `values`, which are plain dictionaries."""
