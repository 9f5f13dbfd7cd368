import random

import pytest

from games.core.rules.cards import RANKS
from games.core.solver.dealer import solved
from games.features.drills.services import OPPOSITES
from games.matches import deals
from games.matches.tables import read_table
from games.models import Drill, Match, Player
from tests.support import players
from tests.support.matches import account, move, racing

pytestmark = pytest.mark.django_db


def next_drill(client, **query):
    page = client.get("/train/", query)
    return page.context["question"], page.context["verdicts"]


def answer(client, asked, *, rightly):
    move = next(move for move, choice in asked.choices.items() if (choice.cost == 0) is rightly)
    assert client.post("/train/answer/", {"key": asked.key, "move": move}).status_code == 204


def test_a_stranger_gets_a_drill_with_a_reason_for_every_move(client):
    asked, answers = next_drill(client)
    assert sorted(answers) == sorted(asked.position.legal_moves())
    assert {each["is_right"] for each in answers.values()} == {True, False}
    assert all(each["words"][0] for each in answers.values())
    assert not Player.objects.exists()


def test_a_drill_is_never_a_game(client):
    answer(client, next_drill(client)[0], rightly=True)
    assert not Match.objects.exists()
    assert client.get("/me/figures.json").json()["hands"] == 0


def test_one_that_is_missed_comes_back_soon_and_then_once_more(client, time):
    missed, _ = next_drill(client)
    answer(client, missed, rightly=False)
    for wait in (120, 24 * 3600):
        assert next_drill(client)[0].key != missed.key
        time.skip(wait)
        assert next_drill(client)[0].key == missed.key
        answer(client, missed, rightly=True)
    assert Drill.objects.get().due_at is None


def ann_who_cuts_her_runs_short(time):
    ann = account("Ann")
    for _ in range(3):
        match, _ = racing(time, [ann], deal=None)
        move(match, ann, players.hand_with(read_table(match.id).seats[0].hand.position, players.stops_after_two))
    players.judge_every_hand()
    return ann


@pytest.fixture
def ann(time, as_player, monkeypatch):
    numbers = iter(range(1, 9))
    monkeypatch.setattr(deals, "secret", lambda rule, _, count: [solved(next(numbers), rule)])
    return as_player(ann_who_cuts_her_runs_short(time))


def test_ones_own_mistakes_take_turns_with_fresh_drills_on_the_costliest_habit(ann):
    own, _ = next_drill(ann)
    answer(ann, own, rightly=True)
    fresh, _ = next_drill(ann, after=own.key)
    assert own.is_own
    assert fresh.key.startswith("shelf.cutting_a_run.")
    assert next_drill(ann, after=fresh.key)[0].key not in (own.key, fresh.key)


def test_nobody_is_set_anothers_position(ann, as_player):
    own, _ = next_drill(ann)
    assert as_player(account("Bob")).post("/train/answer/", {"key": own.key, "move": "d"}).status_code == 404


@pytest.mark.parametrize("key", ["", "hand.x.y", "shelf.spending.999", "\0"])
def test_an_answer_to_no_drill_is_refused(ann, key):
    assert ann.post("/train/answer/", {"key": key, "move": "d"}).status_code == 404


def test_a_habit_with_no_drills_is_refused(client):
    assert client.get("/train/?habit=stopping").status_code == 404


def test_a_drill_shows_which_ranks_the_stock_holds_and_not_their_order(client):
    page = client.get("/train/", {"key": "shelf.spending.6"})
    position = page.context["question"].position
    ranks = [card[0] for card in position.deal.stock[position.draws :]]
    assert list(page.context["stock"].replace("10", "T").replace(" ", "")) == sorted(ranks, key=RANKS.index) != ranks


def test_skipping_gets_past_drills_that_are_due(client, time):
    for key in ("shelf.spending.0", "shelf.spending.1"):
        answer(client, next_drill(client, key=key)[0], rightly=False)
    time.skip(120)
    assert next_drill(client, after="shelf.spending.0")[0].key not in ("shelf.spending.0", "shelf.spending.1")


def skip(client, asked):
    assert client.post("/train/answer/", {"key": asked.key, "move": "skip"}).status_code == 204


def test_one_that_is_skipped_comes_back_soon_and_is_no_miss(client, time):
    skipped, _ = next_drill(client)
    skip(client, skipped)
    assert next_drill(client, after=skipped.key)[0].key != skipped.key
    time.skip(120)
    assert next_drill(client)[0].key == skipped.key
    answer(client, skipped, rightly=True)
    assert Drill.objects.values_list("tries", "was_missed", "due_at").get() == (1, False, None)


def test_ones_own_mistake_that_was_skipped_stays_away_until_it_is_due(ann):
    own, _ = next_drill(ann)
    skip(ann, own)
    assert own.is_own
    assert own.key not in {next_drill(ann)[0].key for _ in range(12)}


def test_drills_on_drawing_do_not_all_have_one_answer(client):
    random.seed(1)
    answer(client, next_drill(client, habit="spending")[0], rightly=True)
    assert {next_drill(client, habit="spending")[1]["d"]["is_right"] for _ in range(15)} == {True, False}


def test_a_miss_among_the_opposite_habits_drills_comes_back_too(client, time):
    missed, _ = next_drill(client, key="shelf.spending.0")
    answer(client, missed, rightly=False)
    time.skip(120)
    habit = next(habit for habit, opposite in OPPOSITES.items() if opposite == missed.habit)
    assert next_drill(client, habit=habit)[0].key == missed.key


def test_a_right_answer_straight_after_a_miss_and_a_reload_does_not_put_it_off(client, time):
    missed, _ = next_drill(client)
    for rightly in (False, True):
        answer(client, missed, rightly=rightly)
    time.skip(120)
    assert next_drill(client)[0].key == missed.key


def test_a_set_of_five_has_an_ending(client):
    assert "Drill 5 of 5" in client.get("/train/", {"done": 4, "right": 3}).text
    assert "3 of 5 right" in client.get("/train/", {"done": 5, "right": 3}).text
    assert "Drill 1 of 5" in client.get("/train/", {"done": 99}).text
