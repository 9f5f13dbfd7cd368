"""Wrap every change to a match: lock it, read the clock, write, do what follows, and announce the new table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from django.db import connection, transaction
from msgspec.structs import replace

from games.core import clock
from games.core.protocol.deadlines import due_at
from games.core.protocol.table import Table
from games.infrastructure.bus import bus
from games.matches.downtime import downtime
from games.matches.holes import take_next_step
from games.matches.tables import read_table
from games.models import Match, Seat
from games.models.locks import lock_matches


@dataclass
class Change:
    table: Table  # the table before the change or, once the block has ended, after it
    now: int


@contextmanager
def changing(match_id: int) -> Iterator[Change]:
    downtime.keep_up()
    with transaction.atomic():
        lock_matches([match_id])
        # The clock is read under the lock, since an earlier reading could let a move in after its deadline.
        now = clock.now()
        downtime.require_resumed()
        found = read_table(match_id)
        change = Change(advance(found, now), now)
        yield change
        change.table = revise(read_table(match_id), now)
        transaction.on_commit(lambda: bus.announce(change.table))
        if found.previous_id is not None and not found.has_begun:
            # This waits for the commit, since the earlier match must not be locked after this one.
            transaction.on_commit(partial(_update_rematch_offer, match_id, previous_id=found.previous_id))


def _update_rematch_offer(lobby_id: int, previous_id: int) -> None:
    """Mark which of the previous match's racers want a rematch: those in its lobby, or ready and on the way.

    The previous match's result offers the rematch for as long as any of them does.
    """
    with suppress(Match.DoesNotExist), changing(previous_id):
        lobby = read_table(lobby_id)
        willing = [seat.member_id for seat in lobby.people if lobby.has_begun or seat.ready or seat not in lobby.absent]
        Seat.objects.filter(match=previous_id).update(wants_rematch=False)
        Seat.objects.filter(match=previous_id, member__in=willing).update(wants_rematch=True)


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
    """Do all that has fallen due in a match, and return its table. A timer, a page or the sweep may call this."""
    with changing(match_id) as change:
        pass
    return change.table
