"""Settle a hole whose hands have all ended. The caller holds the match's lock, so it happens exactly once."""

from django.db.models import F

from games import models
from games.protocol.table import Ending, Hand, Table
from games.rules.line import UNDO, longest_run
from games.rules.places import Result, places
from games.services.ratings import rate


def settle(table: Table, now: int) -> None:
    models.Hole.objects.filter(id=table.hole.id).update(settled_at=now)
    last = table.hole.number == table.holes
    totals = [Result(seat.total + seat.hand.position.score, seat.total_ms + seat.hand.time_ms) for seat in table.seats]
    order = places(totals)
    for seat, total, place in zip(table.seats, totals, order, strict=True):
        hand = seat.hand
        models.Hand.objects.filter(id=hand.id).update(
            score=hand.position.score,
            time_ms=hand.time_ms,
            longest_run=longest_run(hand.moves),
            on_record=_may_count(table, hand) and ~F("aided"),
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


def _may_count(table: Table, hand: Hand) -> bool:
    return not (table.chosen or UNDO in hand.moves or hand.ending is Ending.EXPIRED)
