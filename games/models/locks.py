"""Take locks that last until the transaction ends. SQLite needs none, since it locks the whole database at BEGIN.

To rule out a deadlock they are taken in this order: the heartbeat, the queue, clubs by id, matches by id,
players by id, the ratings. A turn's row is written only after any match has been locked.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import connection

from games.core.protocol.refusals import Cause, Refused
from games.models.club import Club
from games.models.player import active_player

_QUEUE, _RATINGS, _MIGRATIONS = 1, 2, 3


def lock_queue() -> None:
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", _QUEUE)


def lock_club(club_id: int) -> Club:
    """Lock a club's members, knocks, seats and tournaments, and return the club as it now is."""
    return Club.objects.select_for_update(no_key=True).get(id=club_id)


def lock_clubs(club_ids: Collection[int]) -> None:
    _on_postgresql("SELECT id FROM games_club WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE", list(club_ids))


def lock_matches(match_ids: Collection[int]) -> None:
    _on_postgresql("SELECT id FROM games_match WHERE id = ANY(%s) ORDER BY id FOR NO KEY UPDATE", list(match_ids))


def lock_players(player_ids: Collection[int]) -> None:
    """Lock players for a change to who they are: a merge, a new name, a block or a deletion."""
    _on_postgresql("SELECT id FROM games_player WHERE id = ANY(%s) ORDER BY id FOR UPDATE", list(player_ids))


def hold_players(player_ids: Collection[int]) -> None:
    """Keep `lock_players` off these players. Many can hold one player at once."""
    _on_postgresql("SELECT id FROM games_player WHERE id = ANY(%s) ORDER BY id FOR KEY SHARE", list(player_ids))


def hold_player(player_id: int) -> bool:
    """Hold this player, and say whether they can still play."""
    hold_players([player_id])
    return active_player(player_id).exists()


def require_active(player_id: int) -> None:
    """Hold a player who is about to get a seat, a membership or a knock. Refuse one who can no longer play."""
    if not hold_player(player_id):
        raise Refused(Cause.SIGNED_OUT)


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
