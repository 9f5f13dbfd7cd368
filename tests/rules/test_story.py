from games.core.rules import story
from games.core.rules.story import Lead
from tests.support.deals import CLEAR


def test_a_course_has_the_cards_left_after_each_draw():
    assert story.scores_by_draw("12dd3")[:4] == [33, 33, 32, 32]


def test_a_course_ends_at_the_score_of_a_clear():
    assert story.scores_by_draw(CLEAR)[-1] == -4


def test_an_undone_move_is_no_part_of_the_story():
    assert story.runs("12ud3") == [1, 1]


def test_a_race_is_decided_where_the_winner_last_went_ahead():
    assert story.deciding_lead([[9, 7, 7, 3, 3], [8, 8, 7, 7, 4]]) == Lead(racer=0, step=3)


def test_a_race_that_ends_level_was_decided_on_no_draw():
    assert story.deciding_lead([[9, 3], [8, 3]]) is None


def test_to_be_caught_and_go_ahead_again_is_no_turning_point_unless_it_decides():
    paths = [[8, 8, 6, 6, 4], [9, 8, 8, 6, 6]]
    assert story.turning_points(paths) == [Lead(0, 0), Lead(0, 4)]
