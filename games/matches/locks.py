"""Locks that last until the transaction ends. SQLite needs none: it locks the whole database at BEGIN.

To rule out a deadlock they are taken in this order: the queue, a club, matches by id, the ratings.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import connection

_QUEUE, _RATINGS, _MIGRATIONS = 1, 2, 3


def lock_queue() -> None:
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", _QUEUE)


def lock_matches(match_ids: Collection[int]) -> None:
    _on_postgresql("SELECT id FROM games_match WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE", list(match_ids))


def lock_ratings() -> None:
    """All of them at once, since a batch of moves may settle several races, whose players come in no one order."""
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", _RATINGS)


@contextmanager
def migrating() -> Iterator[None]:
    """Against another machine that is starting too. This one outlasts transactions."""
    _on_postgresql("SELECT pg_advisory_lock(%s)", _MIGRATIONS)
    try:
        yield
    finally:
        _on_postgresql("SELECT pg_advisory_unlock(%s)", _MIGRATIONS)


def _on_postgresql(query: str, value: int | list[int]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(query, [value])
