"""The handicap, the habits, and who may see them."""

import random
from statistics import fmean

import pytest

from games.core.results import handicap
from games.core.solver.dealer import solved
from games.core.solver.habits import Habit
from games.core.solver.judge import Slip
from games.matches import deals
from games.matches.tables import read_table
from games.models import Hand
from tests.support import players
from tests.support.matches import account, finish_the_daily, move, racing, stop

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _deals_in_order(monkeypatch):
    numbers = iter(range(1, 999))
    monkeypatch.setattr(deals, "secret", lambda rule, _, count=1: [solved(next(numbers), rule) for _ in range(count)])


def play(time, player, hands, habit=players.no_habit, **terms):
    for _ in range(hands):
        match, _ = racing(time, [player], deal=None, **terms)
        move(match, player, players.hand_with(read_table(match.id).seats[0].hand.position, habit))
        time.skip(60)
    players.judge_every_hand()


def figures_for(client):
    return client.get("/players/ann/figures.json").json()


def test_a_handicap_needs_three_hands(time, client):
    play(time, ann := account("Ann"), 2)
    assert figures_for(client)["handicap"] is None
    play(time, ann, 1)
    assert figures_for(client)["handicap"] == round(fmean(Hand.objects.values_list("lost", flat=True)), 1)


def test_a_habit_is_named_with_its_drills_and_then_seen_to_shrink(time, as_player):
    play(time, ann := account("Ann"), 20, players.stops_after_two)
    page = as_player(ann).get("/players/ann/")
    assert page.context["leaks"][0].habit == "cutting_a_run"
    assert "/train/?habit=cutting_a_run" in page.text
    assert "/learn/strategy/#play-the-run-out" in page.text
    assert 'id="play-the-run-out"' in as_player(ann).get("/learn/strategy/").text

    play(time, ann, 15)
    found = figures_for(as_player(ann))
    assert found["handicap"] == round(fmean(Hand.objects.order_by("-id").values_list("lost", flat=True)[:20]), 1)
    assert next(each for each in found["habits"] if each["habit"] == "cutting_a_run")["change"] < 0


def test_private_hands_are_judged_for_their_player_alone(time, client, as_player):
    play(time, ann := account("Ann"), 3, players.stops_after_two, private=True)
    assert figures_for(as_player(ann))["handicap"] > 0
    assert (figures_for(client)["handicap"], figures_for(client)["habits"]) == (None, [])


def test_a_daily_deal_joins_the_public_handicap_when_its_seal_lifts(time, client):
    play(time, ann := account("Ann"), 2)
    finish_the_daily(ann)
    players.judge_every_hand()
    assert figures_for(client)["handicap"] is None
    time.skip(3 * 24 * 3600)
    assert figures_for(client)["handicap"] > 0


def test_a_hand_on_a_chosen_deal_is_not_judged(time):
    stop(*racing(time, ["Ann"]))
    players.judge_every_hand()
    assert Hand.objects.get().lost is None


def test_three_poor_hands_show_no_zero(time, as_player):
    play(time, ann := account("Ann"), 3, players.stops_after_two)
    page = as_player(ann).get("/players/ann/").text
    assert "<dd>0" not in page
    assert "Finish a first hand" in page


def test_a_player_who_does_not_change_is_seldom_told_of_a_trend():
    chance = random.Random(1)

    def hand():
        slips = [Slip(0, habit, chance.expovariate(1)) for habit in Habit if chance.random() < 0.7]
        return handicap.Judged(0, 0, sum(slip.cost for slip in slips), slips)

    histories = [[hand() for _ in range(40)] for _ in range(200)]
    assert fmean(any(leak.change for leak in handicap.leaks(hands)) for hands in histories) < 0.1
