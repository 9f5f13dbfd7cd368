"""Learning and a review ask no more of the database after 10,000 hands than after 100."""

import random

import pytest

from games.matches.tables import read_table
from games.models import Review
from tests.support import players
from tests.support.long_history import copy_race, work_of_the_database
from tests.support.matches import account, move, racing


@pytest.mark.both_databases
def test_each_page_costs_at_most_twice_as_much_after_a_hundred_times_the_hands(time, as_player):
    match, ann = racing(time, [account("Ann")], deal=None)
    move(match, ann, players.hand_with(read_table(match.id).seats[0].hand.position, players.no_habit))
    players.judge_every_hand()
    client = as_player(ann)
    paths = ["/learn/", "/learn/strategy/", "/help/", "/train/", "/train/?habit=spending", f"/m/{match.code}/review/"]

    def first_load(path):
        random.seed(0)
        assert client.get(path).status_code == 200

    def work():
        Review.objects.all().delete()
        return {path: work_of_the_database(lambda path=path: first_load(path)) for path in paths}

    copy_race(match, 99)
    work()  # The first run of a statement has steps of its own.
    few = work()
    copy_race(match, 9_900)
    assert {path: (few[path], many) for path, many in work().items() if many > 2 * few[path]} == {}
