"""Work out when things fall due. It all follows from stored times, so any process can notice, however late."""

from typing import NamedTuple

from games.core.clock import DAY_MS
from games.core.protocol.table import Ending, Hand, Table

COUNTDOWN_MS = 3_000
IDLE_MS = 60_000
EXPIRY_MS = DAY_MS
NEVER = 2**53
BREAK_MS = 20_000
LAST_LOOK_MS = 2_000  # the pause between the holes of a round played alone, for a look at the score


class Deadline(NamedTuple):
    at: int
    ending: Ending


def last_move_at(table: Table, hand: Hand) -> int:
    assert table.hole.starts_at is not None
    return table.hole.starts_at + (hand.times[-1] if hand.times else 0)


def is_still(table: Table, now: int) -> bool:
    """Say whether a match that has begun has people in it, none of whom has moved for a minute."""
    moments = [table.hole.settled_at or 0, *(last_move_at(table, seat.hand) for seat in table.people)]
    return bool(table.people) and now >= max(moments) + IDLE_MS


def stalled_at(table: Table, hand: Hand) -> int | None:
    """Return the moment when an open hand will have gone a minute without a move while a finished person waits.

    Return None if the hand has ended, or if nobody has finished.
    """
    hands = [seat.hand for seat in table.seats if not seat.ghost and seat.hand.ending is not Ending.EXPIRED]
    finishes = [each.ended_at for each in hands if each.ended_at is not None]
    if hand.done or not finishes:
        return None
    return max(max(min(finishes), last_move_at(table, hand)) + IDLE_MS, table.hole.resumes_at)


def deadline(table: Table, hand: Hand) -> Deadline:
    """Return when and why a person's open hand ends if it makes no further move."""
    if ending := hand.played_out:
        return Deadline(last_move_at(table, hand), ending)
    if not hand.moves and (left_behind := _left_behind_at(table, hand)) is not None:
        return Deadline(left_behind, Ending.IDLE)
    if table.hole.ends_at is None and table.allows.own_pace:
        return Deadline(NEVER, Ending.EXPIRED)
    if table.hole.ends_at is None:
        # An expiry keeps to the calendar, so it takes back what outages have added.
        return Deadline(last_move_at(table, hand) - hand.paused_ms + EXPIRY_MS, Ending.EXPIRED)
    stalled = stalled_at(table, hand)
    if stalled is not None and stalled < table.hole.ends_at:
        return Deadline(stalled, Ending.IDLE)
    return Deadline(table.hole.ends_at, Ending.TIME)


def _left_behind_at(table: Table, hand: Hand) -> int | None:
    """Return when the hand of someone who is sitting out ends, which is with the last of the others' hands.

    Return None if any of those is still open, or if this hand is one that the table waits for.
    """
    hands = [seat.hand for seat in table.awaited]
    ends = [each.ended_at for each in hands if each.ended_at is not None]
    return max(ends) if len(ends) == len(hands) and hand not in hands else None


def next_hole_at(table: Table) -> int | None:
    """Return when the next hole of a round starts by itself, or None if it will not or this is not a break."""
    if table.finished_at is not None or table.hole.settled_at is None or table.allows.in_step:
        return None
    if table.is_solo:
        return table.hole.settled_at + LAST_LOOK_MS
    bots_are_ready = all(seat.ready for seat in table.seats if seat.ghost)
    return table.hole.settled_at + BREAK_MS if bots_are_ready else None


def countdown_ms(table: Table) -> int:
    return 0 if table.begins_at_once else COUNTDOWN_MS


def due_at(table: Table) -> int | None:
    """Return the first moment at which the match changes by itself, if any. A move in mid-hand can only put it off."""
    if table.finished_at is not None or table.hole.starts_at is None:
        return None
    if table.hole.settled_at is not None:
        next_hole = next_hole_at(table)
        return None if next_hole is None else next_hole - countdown_ms(table)
    if table.allows.in_step:
        played_out = [seat.hand for seat in table.seats if seat.hand.played_out and not seat.hand.done]
        return min((last_move_at(table, hand) for hand in played_out), default=None)
    if not table.people:
        return max(seat.hand.ended_at or table.hole.starts_at for seat in table.seats)
    # Nobody is kept waiting for a ghost, whose result is known.
    open_hands = (seat.hand for seat in table.people if not seat.hand.done)
    first = min((deadline(table, hand).at for hand in open_hands), default=table.hole.starts_at)
    return None if first == NEVER else first


def next_reveal_at(table: Table, now: int) -> int | None:
    """Return when the clock next shows something that is already stored: a new host, the cards, or a ghost's move."""
    if (handover := table.handover_at) is not None and handover > now:
        return handover
    start = table.hole.starts_at
    if start is None or table.hole.settled_at is not None:
        return None
    moments = [start]
    for seat in table.seats:
        if seat.ghost:
            moments += [start + time for time in seat.hand.times] + [seat.hand.ended_at or start]
    return min((moment for moment in moments if moment > table.hole.time(now)), default=None)
