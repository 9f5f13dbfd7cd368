"""The stock of secret deals."""

import pytest

from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality, is_friendly, solved
from games.matches import bots, deals
from games.models import Match, StockedDeal
from games.people.players.guests import new_guest
from games.play.quick import pairing
from tests.support.matches import at_once
from tests.support.programs import eventually


def four_ask_at_once_for_the_one_in_stock():
    deals.stock(Rule.STANDARD, Quality.FRIENDLY, solved(2423, Rule.STANDARD))
    return [deal for (deal,) in at_once(*[lambda: deals.secret(Rule.STANDARD, Quality.FRIENDLY)] * 4)]


def test_a_stocked_deal_goes_to_one_match(transactional_db):
    taken = four_ask_at_once_for_the_one_in_stock()
    assert [deal.number for deal in taken].count(2423) == 1
    assert not StockedDeal.objects.exists()


def test_a_deal_is_friendly_although_the_stock_has_run_out(transactional_db):
    taken = four_ask_at_once_for_the_one_in_stock()
    assert all(is_friendly(Deal.numbered(deal.number), Rule.STANDARD) for deal in taken)


def pair_in_the_queue():
    players = [new_guest("Ann"), new_guest("Bob")]
    for player in players:
        pairing.enter(player)
    return lambda: pairing.ask(players[0])


@pytest.mark.parametrize("prepare", [pair_in_the_queue, lambda: bots.exhibition])
def test_no_deal_is_lost_when_several_try_to_make_one_match(transactional_db, prepare):
    deals.stock(Rule.STANDARD, Quality.FRIENDLY, *(solved(number, Rule.STANDARD) for number in range(1, 9)))
    at_once(*[prepare()] * 8)
    assert (Match.objects.count(), StockedDeal.objects.count()) == (1, 7)


def test_a_server_finds_a_new_deal_for_each_that_is_taken(new_site, tmp_path):
    with new_site(tmp_path, FILLS_ITS_STOCK="yes") as site:

        def stock():
            return set(site.query("SELECT deal FROM games_stockeddeal"))

        before = stock()
        site.visitor().create(holes=3)
        eventually(lambda: len(stock() - before) == 3, 90)
        assert len(stock()) == len(before)
