"""Settle a hole whose hands have all ended. The caller holds the match's lock, so it happens exactly once."""

from games import models
from games.protocol.table import Table
from games.rules.places import Result, places


def settle(table: Table, now: int) -> None:
    models.Hole.objects.filter(id=table.hole.id).update(settled_at=now)
    last = table.hole.number == table.holes
    totals = [Result(seat.total + seat.hand.position.score, seat.total_ms + seat.hand.time_ms) for seat in table.seats]
    for seat, total, place in zip(table.seats, totals, places(totals), strict=True):
        hand = seat.hand
        models.Hand.objects.filter(id=hand.id).update(score=hand.position.score, time_ms=hand.time_ms)
        models.Seat.objects.filter(id=seat.id).update(
            total=total.score, total_ms=total.time_ms, place=place if last else None, ready=seat.ghost
        )
    if last:
        models.Match.objects.filter(id=table.id).update(finished_at=now)
