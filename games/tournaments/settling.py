"""Settle a hole in all of a tournament's matches. The caller holds their locks, and so every move waits for this.

That is why it takes a few statements for them all, where `games.matches.settling` takes as many for each.
"""

from bisect import bisect_right
from typing import Any

from django.db import connection

from games.models import Contest, Entry, Hand, Hole, Match, Seat, Tournament
from games.models.hole import unpack_times
from games.protocol.table import Ending
from games.rules.counts import Counts, time_of_the_score
from games.rules.deal import COLUMN_CARDS
from games.rules.line import longest_run
from games.rules.places import Result, places

_HAND = """
    UPDATE games_hand SET ended_at = %s, ending = %s, score = %s, time_ms = %s, longest_run = %s, on_record = %s
    WHERE id = %s
"""
_SEAT = "UPDATE games_seat SET total = %s, total_ms = %s WHERE id = %s"
_ENTRY = "UPDATE games_entry SET score = %s, time_ms = %s, place = %s, points = %s WHERE id = %s"


def result_of(score: int, time_ms: int, seconds: int) -> Result:
    """A hole on which no card was played takes the whole of its time, so that missing one never helps."""
    return Result(score, seconds * 1000 if score == COLUMN_CARDS else time_ms)


def settle(tournament: Tournament, now: int) -> None:
    assert tournament.ends_at is not None
    holes = Hole.objects.filter(match__contest=tournament.contest_id, number=tournament.hole)
    cut_short = (tournament.ends_at, Ending.TIME) if now >= tournament.ends_at else (now, Ending.ABSENT)
    columns = ("id", "moves", "times", "ended_at", "ending", "aided", "seat", "seat__total", "seat__total_ms")
    hands, seats = [], []
    rows: Any = Hand.objects.filter(hole__in=holes).values_list(*columns, named=True)
    for row in rows:
        score, time_ms = Counts.after(row.moves).score, time_of_the_score(row.moves, unpack_times(row.times))
        ended_at, ending = (row.ended_at, row.ending) if row.ending else cut_short
        is_on_record = bool(row.moves) and not row.aided
        hands.append((ended_at, str(ending), score, time_ms, longest_run(row.moves), is_on_record, row.id))
        counted = result_of(score, time_ms, tournament.seconds)
        seats.append((row.seat__total + counted.score, row.seat__total_ms + counted.time_ms, row.seat))
    with connection.cursor() as cursor:
        cursor.executemany(_HAND, hands)
        cursor.executemany(_SEAT, seats)
    holes.update(settled_at=now)


def finish(tournament: Tournament, now: int) -> None:
    """An entrant gets a point for the season, and one more for each whom they finished ahead of."""
    seats = Seat.objects.filter(match__contest=tournament.contest_id)
    entries = Entry.objects.filter(contest=tournament.contest_id)
    rows = entries.values_list("id", "match__seats__total", "match__seats__total_ms")
    totals = {entry: Result(total, total_ms) for entry, total, total_ms in rows}
    order = places(list(totals.values()))
    ranked = sorted(order)
    finals = [
        (*total, place, 1 + len(ranked) - bisect_right(ranked, place), entry)
        for (entry, total), place in zip(totals.items(), order, strict=True)
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_ENTRY, finals)
    seats.update(place=1, finished_at=now)
    Match.objects.filter(contest=tournament.contest_id).update(finished_at=now)
    Contest.objects.filter(id=tournament.contest_id).update(sealed_until=None)
    tournament.finished_at, tournament.due_at, tournament.entrants = now, None, len(totals)
