"""Help in practice."""

import pytest

from games.core.protocol.refusals import Refused
from games.matches.moves import take_help
from games.models import Hand
from tests.support.matches import move, racing, stop


def test_a_hint_takes_a_hand_off_the_record(db, time):
    (helped, ann), (unaided, bob) = racing(time, ["Ann"], deal=None), racing(time, ["Bob"], deal=None)
    take_help(helped.id, ann.id, 1)
    stop(helped, ann)
    move(unaided, bob, "d")
    stop(unaided, bob)
    assert list(Hand.objects.order_by("id").values_list("on_record", flat=True)) == [False, True]


def test_a_race_has_no_hints(db, time):
    race, cy, _ = racing(time)
    with pytest.raises(Refused, match="practice alone"):
        take_help(race.id, cy.id, 1)
