"""Settle a hole whose hands have all ended. The caller holds the match's lock, so it happens exactly once."""

from django.db.models import F

from games import models
from games.protocol.table import Ending, Hand, Kind, Seat, Table
from games.rules.deal import COLUMN_CARDS
from games.rules.line import UNDO, longest_run
from games.rules.places import Result, places
from games.services.ratings import rate


def settle(table: Table, now: int) -> None:
    models.Hole.objects.filter(id=table.hole.id).update(settled_at=now)
    deserted = table.holes > 1 and _is_deserted(table)
    last = table.hole.number == table.holes or deserted
    totals = [_total(table, seat) for seat in table.seats]
    order = places(totals, by_time=table.seconds > 0)
    for seat, total, place in zip(table.seats, totals, order, strict=True):
        hand = seat.hand
        models.Hand.objects.filter(id=hand.id).update(
            score=hand.position.score,
            time_ms=hand.time_ms,
            longest_run=longest_run(hand.moves),
            on_record=not deserted and _may_count(table, hand) and ~F("aided"),
        )
        ready = (
            seat.ghost
            and not models.Hand.objects.filter(
                seat=seat.id, hole__number=table.hole.number + 1, wanted_at__isnull=False
            ).exists()
        )
        models.Seat.objects.filter(id=seat.id).update(
            total=total.score, total_ms=total.time_ms, place=place if last else None, ready=ready
        )
    if last:
        models.Match.objects.filter(id=table.id).update(finished_at=now)
        if table.rated:
            rate(table, order)
        if table.kind in (Kind.DAILY, Kind.CHALLENGE) and (hand := table.seats[0].hand).ending is not Ending.EXPIRED:
            models.Entry.objects.filter(match=table.id).update(score=hand.position.score)


def _total(table: Table, seat: Seat) -> Result:
    """A hole of a round on which no card was played takes the whole of its time, so that missing one never helps."""
    hand = seat.hand
    is_missed = table.holes > 1 and hand.position.left == COLUMN_CARDS
    time_ms = table.seconds * 1000 if is_missed else hand.time_ms
    return Result(seat.total + hand.position.score, seat.total_ms + time_ms)


def _is_deserted(table: Table) -> bool:
    """Everyone has left the round. That is told from what they did, since no result may depend on presence."""
    hands = [seat.hand for seat in table.people]
    return bool(hands) and all(
        hand.ending is Ending.EXPIRED or (hand.ending is Ending.TIME and not hand.moves) for hand in hands
    )


def _may_count(table: Table, hand: Hand) -> bool:
    return not (table.chosen or UNDO in hand.moves or hand.ending is Ending.EXPIRED)
