"""Whatever the people of a club do, and in whatever order, nobody's hand, turn or result is changed by another."""

import pytest

from tests.lifecycle.club_life import ClubLife

pytestmark = pytest.mark.both_databases

STEPS = 70


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 24))])
def test_nobody_is_harmed_by_what_another_does(db, time, seed):
    life = ClubLife(time, seed)
    for _ in range(STEPS):
        life.take_a_step()
    assert len(set(life.log)) > 12, "the walk is too narrow to show anything"
