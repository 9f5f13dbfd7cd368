import pytest

from games.protocol.judge import judge
from games.ways import PRACTICE
from tests.support.deals import CLEAR
from tests.support.tables import START, table_with


def verdict(stored, sent, hole=1, now=START + 50_000, **settings):
    table = table_with(stored, **settings)
    hand, rejection = judge(table, table.seats[0].hand, hole, sent, now)
    assert len(hand.times) == len(hand.moves)
    return hand.moves, rejection


def test_a_legal_extension_is_stored():
    assert verdict("2", "27d") == ("27d", None)


@pytest.mark.parametrize("done", [(), (0,)])
def test_a_resend_changes_nothing_even_after_the_end(done):
    assert verdict("2dd", "2d", done=done) == ("2dd", None)


def test_the_legal_start_of_an_illegal_line_stands_so_the_stock_cannot_be_probed():
    assert verdict("", "d1d") == ("d", "illegal")


def test_nothing_follows_a_clear():
    assert verdict("", CLEAR + "d") == (CLEAR, "illegal")


def test_a_line_that_departs_is_a_conflict():
    assert verdict("2", "d") == ("2", "conflict")


@pytest.mark.parametrize("when", [{"now": START - 1}, {"now": START + 600_000}, {"hole": 2}, {"done": (0,)}])
def test_a_move_outside_the_hand_is_refused(when):
    assert verdict("2", "27", **when) == ("2", "not_playing")


def test_undo_takes_back_one_move_in_practice_and_none_in_a_race():
    assert verdict("27", "27u7uu5", way=PRACTICE) == ("27u7uu5", None)
    assert verdict("2", "2uu", way=PRACTICE) == ("2u", "illegal")
    assert verdict("2", "2u") == ("2", "illegal")
