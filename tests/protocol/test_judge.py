import pytest

from games.core.protocol.judge import judge
from games.matches.ways import PRACTICE
from tests.support.deals import CLEAR
from tests.support.tables import START, table_with


def verdict(stored, sent, hole=1, now=START + 50_000, **settings):
    table = table_with(stored, **settings)
    hand, rejection = judge(table, table.seats[0].hand, hole, sent, now)
    assert len(hand.times) == len(hand.moves)
    return hand.moves, rejection


def test_a_legal_extension_is_stored():
    moves, rejection = verdict("2", "27d")
    assert moves == "27d"
    assert rejection is None


@pytest.mark.parametrize("done", [(), (0,)])
def test_a_resend_changes_nothing_even_after_the_end(done):
    moves, rejection = verdict("2dd", "2d", done=done)
    assert moves == "2dd"
    assert rejection is None


def test_the_legal_start_of_an_illegal_line_stands_so_the_stock_cannot_be_probed():
    moves, rejection = verdict("", "d1d")
    assert moves == "d"
    assert rejection == "illegal"


def test_nothing_follows_a_clear():
    moves, rejection = verdict("", CLEAR + "d")
    assert moves == CLEAR
    assert rejection == "illegal"


def test_a_line_that_departs_is_a_conflict():
    moves, rejection = verdict("2", "d")
    assert moves == "2"
    assert rejection == "conflict"


@pytest.mark.parametrize("when", [{"now": START - 1}, {"now": START + 600_000}, {"hole": 2}, {"done": (0,)}])
def test_a_move_outside_the_hand_is_refused(when):
    moves, rejection = verdict("2", "27", **when)
    assert moves == "2"
    assert rejection == "not_playing"


def test_undo_takes_back_one_move_in_practice():
    moves, rejection = verdict("27", "27u7uu5", way=PRACTICE)
    assert moves == "27u7uu5"
    assert rejection is None


def test_undo_stops_at_the_opening():
    moves, rejection = verdict("2", "2uu", way=PRACTICE)
    assert moves == "2u"
    assert rejection == "illegal"


def test_a_race_has_no_undo():
    moves, rejection = verdict("2", "2u")
    assert moves == "2"
    assert rejection == "illegal"
