from games.protocol.sight import sight
from tests.support.deals import CARDS
from tests.support.tables import START, table_with

NOW = START + 60_000


def stock_seen(table):
    return [len(sight(table, viewer, NOW).stock) for viewer in [*range(len(table.seats)), None]]


def test_no_card_is_seen_before_the_start():
    seen = sight(table_with("", ""), 0, START - 1)
    assert (seen.columns, seen.waste, seen.stock, seen.deal_number) == (None, None, (), None)


def test_a_viewer_sees_their_own_draws_and_those_of_everyone_still_playing():
    assert stock_seen(table_with("ddddd", "dd", "ddd")) == [5, 2, 3, 2]


def test_a_racer_who_is_done_holds_nobody_back():
    assert stock_seen(table_with("ddddd", "d", "ddd", done=[1])) == [5, 3, 3, 3]


def test_the_number_is_secret_until_the_hole_ends_unless_the_host_chose_it():
    assert sight(table_with("d", ""), 0, NOW).deal_number is None
    assert sight(table_with("d", "", chosen=True), None, START - 1).deal_number
    ended = sight(table_with("d", "", done=[0, 1], settled_at=NOW), None, NOW)
    assert (ended.deal_number, ended.stock) == ("12345678901234567890", CARDS.stock)
