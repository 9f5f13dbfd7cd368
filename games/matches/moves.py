"""Let a racer move, stop or take help with a hand. Moves that arrive together share a transaction."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper

from games import models
from games.core import clock
from games.core.protocol.deadlines import stalled_at
from games.core.protocol.inbound import Move
from games.core.protocol.judge import Rejection, judge
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import Ending, Hand, Phase, Seat, Table
from games.matches.changes import changing, revise
from games.matches.downtime import downtime
from games.matches.holes import end_hand
from games.matches.tables import read_table
from games.models.hole import pack_times
from games.models.locks import lock_matches

# Every change but a move in mid-hand raises the revision. So if the line and the revision are both as the sender's
# process last saw them, the hand is still open and the move was judged against the truth.
_STORE = """
    UPDATE games_hand SET moves = %s, times = %s, paused_ms = 0
    WHERE id = %s AND moves = %s AND (SELECT revision FROM games_match WHERE id = %s) = %s
"""


class Attempt(NamedTuple):
    table: Table  # as the sender's process last saw it
    player_id: int
    move: Move


class Outcome(NamedTuple):
    table: Table
    hand: Hand
    rejection: Rejection | None
    grew: bool


def play(attempts: Sequence[Attempt]) -> list[Outcome]:
    with transaction.atomic(), connection.cursor() as cursor:
        lock_matches({attempt.table.id for attempt in attempts})
        now = clock.now()
        downtime.require_resumed()
        return [
            _judge_and_store(cursor, attempt, now, fresh=False) or _retry_with_fresh_table(cursor, attempt, now)
            for attempt in attempts
        ]


def stop(match_id: int, player_id: int, hole: int) -> None:
    """End a hand at its present score."""
    with changing(match_id) as change:
        table = change.table
        hand = table.own_seat(player_id).hand
        if hole == table.hole.number and hand.done:
            return
        require_racing(table, hole, change.now)
        end_hand(hand, Ending.STOPPED, table.hole.time(change.now))


def end_wait(match_id: int, player_id: int, hole: int) -> None:
    """End the hands that have been idle for a minute, at the request of a person who has finished.

    This is for a match with no clock, where the idle minute ends no hand by itself.
    """
    with changing(match_id) as change:
        table = change.table
        if not table.own_seat(player_id).hand.done:
            raise Refused(Cause.STILL_PLAYING)
        if hole != table.hole.number or table.phase(change.now) is not Phase.RACING:
            return
        moments = [(seat.hand, stalled_at(table, seat.hand)) for seat in table.people]
        stalled = [hand for hand, moment in moments if moment is not None and moment <= change.now]
        if not stalled:
            raise Refused(Cause.TOO_SOON)
        for hand in stalled:
            end_hand(hand, Ending.IDLE, change.now)


def take_help(match_id: int, player_id: int, hole: int) -> Seat:
    """Mark a hand before it gets any help, which takes it off the record. Return the player's seat."""
    with changing(match_id) as change:
        seat = seat_to_help(change.table, player_id)
        require_racing(change.table, hole, change.now)
        mark_as_helped(seat.hand)
    return seat


def mark_as_helped(hand: Hand) -> None:
    models.Hand.objects.filter(id=hand.id, helped_at=None).update(helped_at=len(hand.moves))


def seat_to_help(table: Table, player_id: int) -> Seat:
    seat = table.own_seat(player_id)
    if not table.allows.help:
        raise Refused(Cause.NO_HELP)
    return seat


def require_racing(table: Table, hole: int, now: int) -> None:
    if hole != table.hole.number or table.phase(now) is not Phase.RACING:
        raise Refused(Cause.NOT_PLAYING)


def _retry_with_fresh_table(cursor: CursorWrapper, attempt: Attempt, now: int) -> Outcome:
    outcome = _judge_and_store(cursor, attempt._replace(table=read_table(attempt.table.id)), now, fresh=True)
    assert outcome is not None, "the match is locked"
    return outcome


def _judge_and_store(cursor: CursorWrapper, attempt: Attempt, now: int, *, fresh: bool) -> Outcome | None:
    """Judge a move and store it. Return None if the table may be stale.

    Unless the table is `fresh`, only a successful UPDATE shows that it is not stale.
    """
    table, player_id, move = attempt
    old = table.own_seat(player_id).hand
    hand, rejection = judge(table, old, move.hole, move.moves, now)
    if hand is old:
        return Outcome(table, hand, rejection, grew=False) if fresh else None
    cursor.execute(_STORE, [hand.moves, pack_times(hand.times), hand.id, old.moves, table.id, table.revision])
    if cursor.rowcount == 0:
        return None
    table = revise(read_table(table.id), now) if hand.position.is_over else table.with_hand(hand)
    return Outcome(table, hand, rejection, grew=True)
