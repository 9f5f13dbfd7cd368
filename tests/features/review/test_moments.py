"""Which moment a review leads with. Each hand here is only its best score in reach after each move."""

from itertools import pairwise

import pytest

from games.core.solver.review import Drop
from games.features.review.moments import moments_of
from games.features.review.remarks import headline, hope_of_a_clear

LINE = "1d234d5"


def moments(reach, *, mistakes=(), score=None):
    drops = [
        Drop(at, after - before, at in mistakes, "d", 0.5, "d")
        for at, (before, after) in enumerate(pairwise(reach))
        if after > before or at in mistakes
    ]
    return moments_of(LINE, reach[-1] if score is None else score, reach, drops)


@pytest.mark.parametrize(
    ("reach", "mistakes", "score", "title", "at"),
    [
        ([-6, -1, -1, -1, 2, 2, 2, 2], (0, 3), 2, "One move cost the clear", 3),
        ([1, 2, 2, 2, 2, 2, 5, 5], (0, 5), 5, "One move mattered most", 5),
        ([1, 8, 8, 8, 8, 8, 9, 9], (5,), 9, "One move to learn from", 5),
        ([-2, 1, 1, 1, 4, 4, 4, 4], (), 4, "Blame the stock", 3),
        ([-2, -2, -2, -2, 4, 4, 4, 4], (0,), 4, "Blame the stock", 3),
        ([1, 2, 2, 2, 2, 2, 2, 2], (0,), 9, "There was more to play", 7),
        ([3, 3, 3, 3, 3, 3, 3, 3], (), 3, "Nobody could have done better", 2),
        ([3, 3, 3, 3, 3, 3, 3, 3], (0,), 3, "Nobody could have done better", 2),
        ([-6, 0, 0, 0, 0, 0, 0, 0], (0,), 0, "Every card cleared!", 2),
    ],
)
def test_a_review_leads_with_the_moment_that_mattered(reach, mistakes, score, title, at):
    found = moments(reach, mistakes=mistakes, score=score)
    assert (headline(found, score), found[0].at) == (title, at)
    assert sum(moment.cost for moment in found) == score - reach[0]


@pytest.mark.parametrize(
    ("reach", "words"),
    [
        ([-6, 2, 2], "A clear was in reach until move 1"),
        ([-6, -1, 0, 2], "A clear was in reach until move 3"),
        ([-6, -1, 0], "A clear was in reach all the way"),
        ([1, 1, 4], "Nobody could clear this deal"),
    ],
)
def test_the_chart_says_its_point_in_words(reach, words):
    assert hope_of_a_clear(reach) == words
