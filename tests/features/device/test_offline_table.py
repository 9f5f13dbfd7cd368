import pytest
from django.test import Client

from games.core.rules.cards import DECK
from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver import shelf
from games.core.solver.casual import par
from games.core.solver.dealer import is_friendly
from tests.support.matches import account


def test_the_kept_deals_are_friendly_and_have_their_true_par():
    kept = shelf.offline_deals()
    assert len({cards for cards, _ in kept}) == 100
    for cards, stored_par in kept:
        deal = Deal.unpack(cards)
        assert sorted(cards.split()) == sorted(DECK)
        assert (is_friendly(deal, Rule.STANDARD), par(deal, Rule.STANDARD)) == (True, stored_par)


@pytest.mark.django_db
def test_the_page_is_the_same_for_everyone_and_sets_no_cookie(as_player):
    ann = as_player(account("Ann"))
    ann.post("/preferences/", {"on": "steady"})
    own, strangers = ann.get("/offline/"), Client().get("/offline/")
    assert own.content == strangers.content
    assert not own.cookies
    assert "csrfmiddlewaretoken" not in own.text
    assert 'lang="de"' in Client().get("/offline/", headers={"Accept-Language": "de"}).text
