"""Locks that last until the transaction ends. SQLite needs none: it locks the whole database at BEGIN.

To rule out a deadlock they are taken in this order: the queue, clubs by id, matches by id, players by id, the ratings.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import connection

from games.models.club import Club

_QUEUE, _RATINGS, _MIGRATIONS = 1, 2, 3


def lock_queue() -> None:
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", _QUEUE)


def lock_club(club_id: int) -> Club:
    """Lock a club's members, knocks, seats and tournaments, and give the club as it now is."""
    return Club.objects.select_for_update(no_key=True).get(id=club_id)


def lock_matches(match_ids: Collection[int]) -> None:
    _on_postgresql("SELECT id FROM games_match WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE", list(match_ids))


def lock_ratings() -> None:
    """Lock all ratings at once, since a batch of moves may settle several races, whose players come in no one order."""
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", _RATINGS)


@contextmanager
def migrating() -> Iterator[None]:
    """Keep another machine that is starting from migrating too. This lock alone outlasts transactions."""
    _on_postgresql("SELECT pg_advisory_lock(%s)", _MIGRATIONS)
    try:
        yield
    finally:
        _on_postgresql("SELECT pg_advisory_unlock(%s)", _MIGRATIONS)


def _on_postgresql(query: str, value: int | list[int]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(query, [value])
