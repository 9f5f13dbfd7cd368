import pytest

from games.core.protocol import pictures
from games.core.rules.deal import Deal
from games.core.rules.forecast import Deals, forecast, spread
from games.core.rules.rule import Rule
from tests.support.deals import RUN
from tests.support.tables import START, table_with

KINDS = [Deals(rule, are_friendly) for rule in Rule for are_friendly in (True, False)]


@pytest.mark.parametrize("deals", KINDS)
def test_a_forecast_is_a_score_that_can_still_be_reached(deals):
    for stock_left in range(17):
        scores = [forecast(deals, left, stock_left) for left in range(1, 36)]
        assert all(-stock_left <= score <= left for left, score in enumerate(scores, start=1))
        assert scores == sorted(scores)


@pytest.mark.parametrize("deals", KINDS)
def test_the_same_cards_left_are_worth_more_with_more_draws_to_come(deals):
    assert forecast(deals, 20, 12) < forecast(deals, 20, 6) < forecast(deals, 20, 1)


def test_holes_to_come_widen_the_spread_of_a_hand_that_is_done():
    assert 0 == spread(KINDS[0], None, 0) < spread(KINDS[0], None, 1) < spread(KINDS[0], None, 8)


def hands_seen(*lines, **settings):
    return pictures.state(pictures.picture(table_with(*lines, **settings), None, 0, START + 60_000)).seats


def test_a_hand_that_is_done_has_its_score_for_a_forecast():
    assert hands_seen(RUN, "", done=[0])[0].forecast == 35 - len(RUN)


def test_a_board_that_is_held_back_has_the_forecast_of_its_counts():
    assert hands_seen(RUN + "d", "", blind=True)[0].forecast == hands_seen(RUN + "d", "")[0].forecast


def test_with_no_stock_the_cards_in_sight_decide():
    line, deal = "36ddd1d53dddd2ddd3dd51d34dd3", Deal.numbered(7)
    finished, playing = hands_seen(line, line[:-1], deal=deal, done=[0])
    assert (playing.stock_left, playing.left) == (0, finished.left + 1)
    assert playing.forecast == finished.score


@pytest.mark.parametrize("deals", KINDS)
def test_a_weak_hand_is_not_expected_to_catch_up_in_its_last_draws(deals):
    assert forecast(deals, 30, 1) >= 25
