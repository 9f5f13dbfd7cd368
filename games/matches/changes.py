"""The frame around every change to a match: lock it, read the clock, write, let the consequences follow, tell."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection, transaction
from msgspec.structs import replace

from games import clock
from games.bus import bus
from games.matches.holes import take_next_step
from games.matches.locks import lock_matches
from games.matches.tables import read_table
from games.protocol.deadlines import due_at
from games.protocol.table import Table


@dataclass
class Change:
    table: Table  # as it was found; after the block, as it has become
    now: int


@contextmanager
def changing(match_id: int) -> Iterator[Change]:
    with transaction.atomic():
        lock_matches([match_id])
        # Only now: a time read before the lock could slip a move in beside a deadline.
        now = clock.now()
        change = Change(advance(read_table(match_id), now), now)
        yield change
        change.table = revise(read_table(match_id), now)
        transaction.on_commit(lambda: bus.announce(change.table))


def advance(table: Table, now: int) -> Table:
    """Do all that has fallen due. The caller holds the lock."""
    while take_next_step(table, now):
        table = read_table(table.id)
    return table


def revise(table: Table, now: int) -> Table:
    """Close a change: do what follows from it, and mark every earlier reading of the match as stale."""
    table = advance(table, now)
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_match SET revision = revision + 1, due_at = %s WHERE id = %s", [due_at(table), table.id]
        )
    return replace(table, revision=table.revision + 1)


def catch_up(match_id: int) -> Table:
    """For whoever notices that something is due: a timer, a page or the sweep."""
    with changing(match_id) as change:
        pass
    return change.table
