"""What meets a goal. tests/js/goals.test.js checks the table's script against the same file."""

import json
from pathlib import Path

import pytest

from games.core.course.goals import Aim, Goal
from games.core.course.stars import is_won, stars_for, stars_on

EXAMPLES = json.loads((Path(__file__).parents[1] / "data/goals.json").read_text())
COLUMNS = [column.split() for column in EXAMPLES["columns"]]


@pytest.mark.parametrize(("goal", "line", "standing"), EXAMPLES["cases"])
def test_a_line_meets_a_goal_or_does_not(goal, line, standing):
    aim, figure, spare = goal
    assert Goal(Aim(aim), figure, spare).is_met(COLUMNS, line) == (standing == "met")


def test_every_aim_has_an_example_that_meets_it_and_one_that_does_not():
    seen = {(goal[0], standing == "met") for goal, _, standing in EXAMPLES["cases"]}
    assert seen == {(aim, is_met) for aim in Aim for is_met in (True, False)}


def test_each_hole_has_its_own_stars():
    stars = stars_for(1, [True, False, True]) | stars_for(9, [False, True, False])
    assert [stars_on(hole, stars) for hole in (1, 2, 9)] == [[True, False, True], [False] * 3, [False, True, False]]


def test_just_over_half_of_the_stars_win_a_course():
    assert [is_won(2**count - 1) for count in (13, 14)] == [False, True]
