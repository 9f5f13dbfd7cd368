"""Settle a hole whose hands have all ended. The caller holds the match's lock, so it happens exactly once."""

from django.db.models import F

from games import models
from games.matches.ratings import rate
from games.protocol.table import Ending, Hand, Seat, Table
from games.rules.deal import COLUMN_CARDS
from games.rules.line import UNDO, longest_run
from games.rules.places import Result, places
from games.ways import WAYS


def settle(table: Table, now: int) -> None:
    models.Hole.objects.filter(id=table.hole.id).update(settled_at=now)
    is_deserted = table.holes > 1 and _is_deserted(table)
    totals = {seat.number: _total(table, seat) for seat in table.seats}
    is_last = table.hole.number == table.holes or is_deserted
    order = places([_less_head_start(totals[seat.number], seat) for seat in table.seats], by_time=table.seconds > 0)
    for seat, place in zip(table.seats, order, strict=True):
        _score(seat.hand, may_count=not is_deserted and _may_count(table, seat.hand))
        models.Seat.objects.filter(id=seat.id).update(
            total=totals[seat.number].score,
            total_ms=totals[seat.number].time_ms,
            place=place if is_last else None,
            finished_at=now if is_last else None,
            sits_out=not is_last and _has_left(seat),
            ready=seat.ghost and _has_next_line(table, seat),
        )
    if is_last:
        _finish(table, totals, order, now)


def _score(hand: Hand, *, may_count: bool) -> None:
    models.Hand.objects.filter(id=hand.id).update(
        score=hand.position.score,
        time_ms=hand.time_ms,
        longest_run=longest_run(hand.moves),
        on_record=~F("aided") if may_count else False,
    )


def _has_left(seat: Seat) -> bool:
    """They kept the others waiting, or let the clock run out without a move."""
    hand = seat.hand
    return not seat.ghost and (hand.ending is Ending.IDLE or (hand.ending is Ending.TIME and not hand.moves))


def _has_next_line(table: Table, bot: Seat) -> bool:
    following = models.Hand.objects.filter(seat=bot.id, hole__number=table.hole.number + 1)
    return not following.filter(wanted_at__isnull=False).exists()


def _finish(table: Table, totals: dict[int, Result], order: list[int], now: int) -> None:
    models.Match.objects.filter(id=table.id).update(finished_at=now)
    if table.rated:
        rate(table, order)
    if at_finish := WAYS[table.played_as].at_finish:
        at_finish(table, totals)


def _total(table: Table, seat: Seat) -> Result:
    """A hole of a round on which no card was played takes the whole of its time, so that missing one never helps."""
    hand = seat.hand
    is_missed = table.holes > 1 and hand.position.left == COLUMN_CARDS
    time_ms = table.seconds * 1000 if is_missed else hand.time_ms
    return Result(seat.total + hand.position.score, seat.total_ms + time_ms)


def _less_head_start(total: Result, seat: Seat) -> Result:
    """For the places alone. Every score that is stored is the true one."""
    return Result(total.score - seat.head_start, total.time_ms)


def _is_deserted(table: Table) -> bool:
    """Everyone has left the round. That is told from what they did, since no result may depend on presence."""
    hands = [seat.hand for seat in table.people]
    return bool(hands) and all(
        hand.ending is Ending.EXPIRED or (hand.ending is Ending.TIME and not hand.moves) for hand in hands
    )


def _may_count(table: Table, hand: Hand) -> bool:
    return not (table.chosen or UNDO in hand.moves or hand.ending is Ending.EXPIRED)
