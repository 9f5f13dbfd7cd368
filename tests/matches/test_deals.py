"""The stock of secret deals."""

from games.matches import deals
from games.models import StockedDeal
from games.rules.rule import Rule
from games.solver.dealer import Quality, solved
from tests.support.matches import at_once


def four_ask_at_once_for_the_one_in_stock():
    deals.stock(Rule.STANDARD, Quality.FRIENDLY, solved(2423, Rule.STANDARD))
    return [deal for (deal,) in at_once(*[lambda: deals.secret(Rule.STANDARD, Quality.FRIENDLY)] * 4)]


def test_a_stocked_deal_goes_to_one_match(transactional_db):
    taken = four_ask_at_once_for_the_one_in_stock()
    assert [deal.number for deal in taken].count(2423) == 1
    assert not StockedDeal.objects.exists()


def test_a_deal_is_winnable_although_the_stock_has_run_out(transactional_db):
    taken = four_ask_at_once_for_the_one_in_stock()
    assert all(deal.best <= 0 for deal in taken)
