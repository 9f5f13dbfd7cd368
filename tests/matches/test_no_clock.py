"""A race with no clock: nobody is hurried, and nobody is kept waiting for a day."""

import pytest

from games.core.protocol.refusals import Refused
from games.matches.changes import catch_up
from games.matches.moves import end_wait
from games.matches.tables import read_table
from tests.support.deals import RUN
from tests.support.matches import move, racing, stop

pytestmark = pytest.mark.django_db


def test_a_hand_outlasts_a_rivals_finish_by_hours(time):
    match, ann, bob = racing(time, seconds=0)
    stop(match, ann)
    time.skip(23 * 3600)
    assert catch_up(match.id).finished_at is None
    assert move(match, bob, RUN).grew


def test_equal_scores_share_the_place(time):
    match, ann, bob, cy = racing(time, ["Ann", "Bob", "Cy"], seconds=0)
    move(match, ann, RUN)
    time.skip(30)
    move(match, bob, RUN)
    stop(match, ann, bob, cy)
    assert [seat.place for seat in read_table(match.id).seats] == [1, 1, 3]


def test_the_wait_can_be_ended_only_after_the_minute(time):
    match, ann, _ = racing(time, seconds=0)
    stop(match, ann)
    time.skip(59.999)
    with pytest.raises(Refused, match="within the last minute"):
        end_wait(match.id, ann.id, 1)
    time.skip(0.001)
    end_wait(match.id, ann.id, 1)
    assert read_table(match.id).seats[1].hand.ending == "idle"


def test_ending_the_wait_spares_whoever_is_still_moving(time):
    match, ann, bob, _ = racing(time, ["Ann", "Bob", "Cy"], seconds=0)
    stop(match, ann)
    time.skip(60)
    move(match, bob, "2")
    end_wait(match.id, ann.id, 1)
    assert [seat.hand.ending for seat in read_table(match.id).seats] == ["stopped", None, "idle"]


def test_one_who_is_still_playing_cannot_end_the_wait(time):
    match, ann, bob, _ = racing(time, ["Ann", "Bob", "Cy"], seconds=0)
    stop(match, ann)
    time.skip(60)
    with pytest.raises(Refused, match="who has finished"):
        end_wait(match.id, bob.id, 1)
