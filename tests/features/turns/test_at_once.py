"""Friends who press at the same instant get one turn, and it closes once."""

import pytest

from games.models import Match, Turn
from games.play.turns import playing
from tests.support.matches import at_once, stop
from tests.support.turns import begin_a_turn, new_club, sweep

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_friends_and_a_second_tap_open_one_turn_between_them():
    club, ann, bob = new_club()
    matches = at_once(*(lambda player=player: playing.play(club, player) for player in (ann, ann, bob, bob)))
    assert (Turn.objects.count(), len(set(matches))) == (1, 2)


def test_two_hands_that_end_together_beside_two_sweeps_make_one_race(time):
    club, ann, bob = new_club()
    first, second = begin_a_turn(time, club, ann), begin_a_turn(time, club, bob)
    at_once(lambda: (stop(first, ann), sweep()), lambda: (stop(second, bob), sweep()), sweep, sweep)
    assert Match.objects.get(kind="by_turns").seats.count() == 2
