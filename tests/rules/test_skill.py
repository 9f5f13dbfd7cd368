"""Ratings, on simulated players whose true skill is known."""

import random
from statistics import correlation

import pytest

from games.core.rules.skill import Skill, after_race

NEWCOMER = Skill(25, 25 / 3)
PLAYERS, RACES_EACH = 24, 40


def ranks(values):
    return [sorted(values).index(value) for value in values]


@pytest.mark.parametrize("sizes", [[2], [8], [2, 3, 5, 8]])
def test_ratings_find_the_true_order_whatever_the_size_of_the_races(sizes):
    chance, skills = random.Random(1), [NEWCOMER] * PLAYERS
    seats_taken = 0
    while seats_taken < PLAYERS * RACES_EACH:
        field = chance.sample(range(PLAYERS), chance.choice(sizes))
        # A player's number is their mean score times four, and luck moves a score by three cards.
        scores = [round(chance.gauss(player / 4, 3)) for player in field]
        for player, skill in zip(field, after_race([skills[each] for each in field], ranks(scores)), strict=True):
            skills[player] = skill
        seats_taken += len(field)
    assert correlation(ranks([-skill.mu for skill in skills]), range(PLAYERS)) > 0.85


def test_beating_seven_spare_accounts_pays_about_as_much_as_beating_one():
    def after_ten_wins(rivals):
        skills = [NEWCOMER] * (1 + rivals)
        for _ in range(10):
            skills = after_race(skills, [1] + [2] * rivals)
        return skills[0].mu

    assert after_ten_wins(7) < 1.15 * after_ten_wins(1)
