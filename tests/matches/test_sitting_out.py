"""The others wait once for someone who has left a round, and then no more until they are back."""

import pytest

from games.core.protocol.table import Audience
from games.matches import lobby, presence
from games.matches.changes import catch_up
from games.matches.tables import read_table
from tests.support.matches import move, racing, stop

pytestmark = pytest.mark.django_db


def second_hole_without_bob(time):
    match, ann, bob = racing(time, holes=3)
    presence.report(match.id, "tests", Audience(seats=0b01))
    stop(match, ann)
    time.skip(60)
    catch_up(match.id)
    lobby.ready(match.id, ann.id)
    time.skip(3)
    return match, ann, bob


def test_the_break_does_not_wait_for_one_who_has_left(time):
    match, *_ = second_hole_without_bob(time)
    table = read_table(match.id)
    assert (table.hole.number, table.phase(time.now)) == (2, "racing")


def test_their_hand_ends_with_the_others(time):
    match, ann, _ = second_hole_without_bob(time)
    stop(match, ann, hole=2)
    table = read_table(match.id)
    assert table.hole.settled_at == time.now
    assert table.seats[1].sits_out


def test_one_who_moves_is_waited_for_again(time):
    match, ann, bob = second_hole_without_bob(time)
    move(match, bob, "d", hole=2)
    stop(match, ann, hole=2)
    assert read_table(match.id).hole.settled_at is None


def test_one_who_reconnects_is_waited_for_again(time):
    match, ann, _ = second_hole_without_bob(time)
    presence.report(match.id, "tests", Audience(seats=0b11))
    stop(match, ann, hole=2)
    assert read_table(match.id).hole.settled_at is None
