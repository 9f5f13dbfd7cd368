"""Long histories, which are made by copying one finished race, and the work that the database does to read them."""

from copy import copy

from django.db import connection
from django.db.models import Max

from games.core.protocol.codes import new_code
from games.models import Hand, Hole, Match, Seat

ROWS_READ = """
    SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relnamespace = 'public'::regnamespace
"""


def copy_race(race, times):
    """Store more races like a finished one of one hole. Each ends a millisecond after the last."""
    race = Match.objects.get(id=race.id)
    last = Match.objects.aggregate(last=Max("finished_at"))["last"]
    matches = Match.objects.bulk_create(
        changed(race, code=new_code(), finished_at=last + later) for later in range(1, times + 1)
    )
    hole = race.holes.get()
    holes = Hole.objects.bulk_create(changed(hole, match=match) for match in matches)
    for hand in hole.hands.select_related("seat"):
        seats = Seat.objects.bulk_create(
            changed(hand.seat, match=match, finished_at=match.finished_at) for match in matches
        )
        Hand.objects.bulk_create(changed(hand, hole=hole, seat=seat) for hole, seat in zip(holes, seats, strict=True))
    if connection.vendor == "postgresql":  # The tests' server has no autovacuum to tell the planner of the new rows.
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE games_match, games_hole, games_seat, games_hand")


def changed(row, **values):
    """Return a copy of a row with these values, which has not been stored."""
    row = copy(row)
    for name, value in {"id": None, **values}.items():
        setattr(row, name, value)
    return row


def steps_of_sqlite(read):
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        read()
    finally:
        connection.connection.set_progress_handler(None, 1)
    return len(steps)


def rows_read_by_postgresql(read):
    """Count the rows and the index entries that a reading goes through. It must be inside a transaction."""
    with connection.cursor() as cursor:
        (before,) = cursor.execute(ROWS_READ).fetchone()
        read()
        (after,) = cursor.execute(ROWS_READ).fetchone()
    return int(after - before)


def work_of_the_database(read):
    return steps_of_sqlite(read) if connection.vendor == "sqlite" else rows_read_by_postgresql(read)
