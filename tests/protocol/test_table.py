from msgspec.structs import replace

from games.protocol.deadlines import deadline
from tests.support.tables import START, table_with


def test_an_old_reading_never_undoes_a_newer_one():
    moved, reseated = table_with("27d", ""), replace(table_with("2", "d"), revision=1)
    for merged in (moved.merged(reseated), reseated.merged(moved)):
        assert (merged.revision, [seat.hand.moves for seat in merged.seats]) == (1, ["27d", "d"])


def ends(table, seat):
    at, ending = deadline(table, table.seats[seat].hand)
    return (at - START) / 1000, ending


def test_the_idle_minute_counts_from_the_finish_or_the_last_move_whichever_is_later():
    assert ends(table_with("ddddd", "d"), 1) == (600, "time")
    assert ends(table_with("ddddd", "d", done=[0]), 1) == (65, "idle")
    assert ends(table_with("ddddd", "d" * 9, done=[0]), 1) == (69, "idle")
    assert ends(table_with("ddddd", "d", done=[0], seconds=30), 1) == (30, "time")


def test_a_hand_with_no_clock_expires_after_an_idle_day():
    assert ends(table_with("dd", seconds=0), 0) == (86_402, "expired")
