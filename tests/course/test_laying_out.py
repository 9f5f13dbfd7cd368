"""Every goal of every hole can be met, and the courses are as hard as they are meant to be."""

from itertools import cycle, pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from games.core.course.courses import LAST_COURSE, NAMED, course_numbered
from games.core.course.goals import Aim
from games.core.course.laying_out import lay_out
from games.core.course.stars import ALL_STARS, HOLES, is_won, stars_for, stars_on
from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.solver.bots import Level
from games.core.solver.casual import Casual
from games.core.solver.difficulty import Difficulty
from games.people.players.preferences import BACKS, CLOTHS, PRIZES
from tests.support.seeded_deals import SeededDeals

FRONTEND = Path(__file__).parents[2] / "frontend"
NUMBERS = range(1, HOLES + 1)


def layouts_of(course):
    return {hole: SeededDeals().search(lay_out, course.plan(hole)) for hole in NUMBERS}


def stars_of(line, hole, layout):
    columns = Deal.numbered(layout.deal.number).columns
    return stars_for(hole, [each.goal.is_met(columns, line) for each in layout.goals])


def in_the_slow_set_but(*numbers):
    marks = {course.number: () if course.number in numbers else pytest.mark.slow for course in NAMED}
    return [pytest.param(course, marks=marks[course.number], id=course.scene) for course in NAMED]


@pytest.mark.parametrize("course", in_the_slow_set_but(1, 6, 12))
def test_every_goal_has_a_legal_line_that_meets_it(course):
    for hole, layout in layouts_of(course).items():
        deal, plan = Deal.numbered(layout.deal.number), course.plan(hole)
        assert [each.goal.aim for each in layout.goals] == [Aim.PAR, Aim.CLEAR, plan.feat]
        assert len({each.goal for each in layout.goals}) == 3
        for goal, line, _ in layout.goals:
            Position.opening(deal, plan.rule).along(line)
            assert goal.is_met(deal.columns, line)
            assert not goal.is_met(deal.columns, "")
        assert Position.opening(deal, plan.rule).along(layout.bot_line).is_over


@pytest.mark.parametrize("course", in_the_slow_set_but(1, 6)[:6])
def test_the_casual_player_wins_each_of_the_first_six_with_at_most_two_tries_a_hole(course):
    layouts, all_tries = layouts_of(course), []
    players = {
        hole: Casual(Deal.numbered(layout.deal.number), course.plan(hole).rule, Random(7))
        for hole, layout in layouts.items()
    }
    for _ in range(10):
        stars, tries, holes = 0, 0, cycle(NUMBERS)
        while tries < HOLES or not is_won(stars):
            if not all(stars_on(hole := next(holes), stars)):
                stars, tries = stars | stars_of(players[hole].line(), hole, layouts[hole]), tries + 1
        all_tries.append(tries / HOLES)
    assert fmean(all_tries) <= (1.2 if course.number == 1 else 2)


def test_the_pro_does_not_get_every_star_of_the_twelfth_at_the_first_try():
    course = NAMED[11]
    stars = sum(stars_of(layout.bot_line, hole, layout) for hole, layout in layouts_of(course).items())
    assert course.bot is Level.PRO
    assert 0 < stars.bit_count() < ALL_STARS


def test_the_named_courses_climb_from_relaxed_to_expert():
    assert all(one.chances.clear > other.chances.clear for one, other in pairwise(NAMED))
    for course, difficulty in ((NAMED[0], Difficulty.RELAXED), (NAMED[-1], Difficulty.EXPERT)):
        assert Difficulty.of(course.plan(1).rule, layouts_of(course)[1].quality) is difficulty


def test_each_named_course_has_a_name_a_scene_a_character_and_a_prize_of_its_own():
    for field in ("name", "scene", "character", "feats"):
        assert len({getattr(course, field) for course in NAMED}) == 12
    palettes = (FRONTEND / "static/css/course-scenes.css").read_text()
    for course in NAMED:
        assert f".scene-{course.scene} " in palettes
        assert "<path" in (FRONTEND / f"templates/course/landmarks/{course.scene}.html").read_text()
    assert list(PRIZES.values()) == list(NAMED)
    assert set(PRIZES) <= {*BACKS, *CLOTHS}


@pytest.mark.parametrize("number", [13, 18, 19, LAST_COURSE])
def test_there_is_always_another(number):
    course = course_numbered(number)
    assert (course.number, course.is_named, course.path) == (number, False, f"/course/{number}/")
    assert len([course.plan(hole) for hole in NUMBERS]) == HOLES


def test_the_casual_players_line_is_legal_and_has_the_score_that_they_report():
    for number in range(1, 40):
        deal, rule = Deal.numbered(number), Difficulty.RELAXED.rule
        end = Position.opening(deal, rule).along(Casual(deal, rule, Random(number)).line())
        assert (end.is_over, end.score) == (True, Casual(deal, rule, Random(number)).score())
