from msgspec.structs import replace

from games.core.protocol.deadlines import deadline
from tests.support.tables import START, table_with


def test_an_old_reading_never_undoes_a_newer_one():
    moved, reseated = table_with("27d", ""), replace(table_with("2", "d"), revision=1)
    for merged in (moved.merged(reseated), reseated.merged(moved)):
        assert merged.revision == 1
        assert [seat.hand.moves for seat in merged.seats] == ["27d", "d"]


def ends(table, seat):
    at, ending = deadline(table, table.seats[seat].hand)
    return (at - START) / 1000, ending


def test_there_is_no_idle_minute_until_someone_has_finished():
    after_seconds, ending = ends(table_with("ddddd", "d"), 1)
    assert after_seconds == 600
    assert ending == "time"


def test_the_idle_minute_counts_from_the_finish():
    after_seconds, ending = ends(table_with("ddddd", "d", done=[0]), 1)
    assert after_seconds == 65
    assert ending == "idle"


def test_the_idle_minute_counts_from_a_move_made_after_the_finish():
    after_seconds, ending = ends(table_with("ddddd", "d" * 9, done=[0]), 1)
    assert after_seconds == 69
    assert ending == "idle"


def test_the_idle_minute_does_not_outlast_the_clock():
    after_seconds, ending = ends(table_with("ddddd", "d", done=[0], seconds=30), 1)
    assert after_seconds == 30
    assert ending == "time"


def test_a_hand_with_no_clock_expires_after_an_idle_day():
    after_seconds, ending = ends(table_with("dd", seconds=0), 0)
    assert after_seconds == 86_402
    assert ending == "expired"
