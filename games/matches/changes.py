"""The frame around every change to a match: lock it, read the clock, write, let the consequences follow, tell."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from django.db import connection, transaction
from msgspec.structs import replace

from games import clock
from games.bus import bus
from games.matches.holes import take_next_step
from games.matches.tables import read_table
from games.models import Match, Seat
from games.models.locks import lock_matches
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
        found = read_table(match_id)
        change = Change(advance(found, now), now)
        yield change
        change.table = revise(read_table(match_id), now)
        transaction.on_commit(lambda: bus.announce(change.table))
        if found.previous_id is not None and not found.has_begun:
            # Not before the commit, since the earlier match's lock comes first.
            transaction.on_commit(partial(_update_the_offer, match_id, on=found.previous_id))


def _update_the_offer(lobby_id: int, on: int) -> None:
    """A result offers its rematch for as long as one of its racers is in that lobby, or is ready and on the way."""
    with suppress(Match.DoesNotExist), changing(on):
        lobby = read_table(lobby_id)
        keen = [seat.member_id for seat in lobby.people if lobby.has_begun or seat.ready or seat not in lobby.absent]
        Seat.objects.filter(match=on).update(wants_rematch=False)
        Seat.objects.filter(match=on, member__in=keen).update(wants_rematch=True)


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
