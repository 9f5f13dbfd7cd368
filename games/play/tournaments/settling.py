"""Settle a hole in all of a tournament's matches. The caller holds their locks, and so every move waits for this.

That is why it takes a few statements for them all, where `games.matches.settling` takes as many for each.
"""

from typing import Any

from django.db import connection
from django.db.models import QuerySet

from games.core.protocol.table import Ending
from games.core.results.scoring import HoleTerms, score_hand, towards_the_total
from games.core.rules.places import Result, places, points_by
from games.models import Contest, Entry, Hand, Hole, Match, Seat, Tournament
from games.models.hole import unpack_times

_HAND = """
    UPDATE games_hand
    SET ended_at = %s, ending = %s, score = %s, time_ms = %s, longest_run = %s, on_record = %s, is_measured = %s
    WHERE id = %s
"""
_TOTAL = "UPDATE games_seat SET total = total + %s, total_ms = total_ms + %s WHERE id = %s"
_PLACE = "UPDATE games_seat SET place = %s WHERE id = %s"
_ENTRY = "UPDATE games_entry SET score = %s, time_ms = %s, points = %s WHERE id = %s"


def hole_terms(tournament: Tournament) -> HoleTerms:
    return HoleTerms(tournament.seconds, is_in_a_tournament=True)


def settle(tournament: Tournament, now: int) -> None:
    """Settle the open hole for every entrant. One who has been removed is among them, since they may be let back in."""
    assert tournament.ends_at is not None
    holes = Hole.objects.filter(match__contest=tournament.contest_id, number=tournament.hole)
    open_hands_end = (tournament.ends_at, Ending.TIME) if now >= tournament.ends_at else (now, Ending.ABSENT)
    settle_holes(tournament, holes, open_hands_end, now)


def settle_holes(tournament: Tournament, holes: QuerySet[Hole], open_hands_end: tuple[int, Ending], now: int) -> None:
    """Score the hands on these holes and add them to their seats. `open_hands_end` has a time and an ending."""
    terms, hands, totals = hole_terms(tournament), [], []
    rows: Any = Hand.objects.filter(hole__in=holes)
    for row in rows.values_list("id", "seat", "moves", "times", "ended_at", "ending", "helped_at", named=True):
        ended_at, ending = (row.ended_at, Ending(row.ending)) if row.ending else open_hands_end
        scored = score_hand(row.moves, unpack_times(row.times), ending, terms, helped_at=row.helped_at)
        hands.append((ended_at, str(ending), *scored, row.id))
        totals.append((*towards_the_total(scored.score, scored.time_ms, terms), row.seat))
    with connection.cursor() as cursor:
        cursor.executemany(_HAND, hands)
        cursor.executemany(_TOTAL, totals)
    holes.update(settled_at=now)


def finish(tournament: Tournament, now: int) -> None:
    """Store each entrant's place, and their points for the season.

    One who is still removed gets neither, and a hand that they were not able to finish is taken off their record.
    """
    entries = Entry.objects.filter(contest=tournament.contest_id, match__is_withdrawn=False)
    rows = list(entries.values_list("id", "match__seats", "match__seats__total", "match__seats__total_ms"))
    order = places([Result(total, total_ms) for _, _, total, total_ms in rows])
    seats, finals = [], []
    for (entry_id, seat_id, total, total_ms), place, points in zip(rows, order, points_by(order), strict=True):
        seats.append((place, seat_id))
        finals.append((total, total_ms, points, entry_id))
    with connection.cursor() as cursor:
        cursor.executemany(_PLACE, seats)
        cursor.executemany(_ENTRY, finals)
    Seat.objects.filter(match__contest=tournament.contest_id).update(finished_at=now)
    of_the_removed = Hand.objects.filter(seat__match__contest=tournament.contest_id, seat__match__is_withdrawn=True)
    of_the_removed.filter(ending__in=[Ending.TIME, Ending.ABSENT]).update(on_record=False)
    Match.objects.filter(contest=tournament.contest_id).update(finished_at=now)
    Contest.objects.filter(id=tournament.contest_id).update(sealed_until=None)
    tournament.finished_at, tournament.due_at, tournament.entrants = now, None, len(rows)
