import pytest
from hypothesis import given

from games.core.rules.cards import DECK
from games.core.rules.deal import LAST_DEAL, BadDealNumber, Deal, parse_number, secret_number
from tests.support.deals import deals


@given(deals)
def test_a_deal_is_one_deck(deal):
    assert sorted(deal.pack().split()) == sorted(DECK)


@given(deals)
def test_a_deal_survives_being_stored(deal):
    assert Deal.unpack(deal.pack()) == deal


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_there_is_no_deal_outside_the_range(number):
    with pytest.raises(BadDealNumber):
        Deal.numbered(number)


def test_secret_numbers_come_from_the_whole_range():
    assert max(secret_number() for _ in range(200)) > LAST_DEAL // 2


@pytest.mark.parametrize(
    "typed", ["12345", " 12345\n", "#12345", "Deal 12,345", "12 345", "12.345", "012345", "１２３４５"]
)
def test_a_number_is_read_as_people_write_it(typed):
    assert parse_number(typed) == 12345


@pytest.mark.parametrize("typed", ["", "0", "-5", "1.5", "1e5", "ten", "1" + "0" * 20, "9" * 9000])
def test_anything_else_is_refused(typed):
    with pytest.raises(BadDealNumber):
        parse_number(typed)
