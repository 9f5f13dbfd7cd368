"""Two devices act on one player, or on one club, at the same moment."""

from contextlib import suppress
from functools import partial

import pytest

from games.core.protocol.refusals import Refused
from games.lifecycle import steps
from games.models import Player, Seat
from games.people.members.membership import members
from games.people.players.guests import new_guest
from games.play.clubs import admission
from games.play.tournaments import entrants
from tests.support.held import Held
from tests.support.matches import account, at_once, seated

pytestmark = pytest.mark.django_db(transaction=True)

TRIES = 8


def unless_refused(act, *arguments):
    with suppress(Refused):
        act(*arguments)


def own_copy(player):
    """Each request reads its player for itself."""
    return Player.objects.get(id=player.id)


def joining_a_lobby(time, player):
    return partial(admission.join, seated(["Bob"], seats=2)[0].id, player)


def entering_a_tournament(time, player):
    return partial(entrants.enter, Held(time, [], holes=1).tournament, player)


def merging_an_owner(time, player):
    return partial(steps.merge, seated(["Guest", "Bob"], seats=3)[1], player)


@pytest.mark.parametrize("other_device", [joining_a_lobby, entering_a_tournament, merging_an_owner])
def test_a_deleted_player_is_left_in_no_club_and_no_lobby(time, other_device):
    for _ in range(TRIES):
        player = account("Ann")
        at_once(partial(steps.delete, own_copy(player)), partial(unless_refused, other_device(time, player)))
    assert not members().filter(player__is_deleted=True).exists()
    assert not Seat.objects.filter(player__is_deleted=True).exists()


@pytest.mark.parametrize("other_device", [joining_a_lobby, entering_a_tournament, merging_an_owner])
def test_a_request_that_began_before_the_deletion_is_refused(time, other_device):
    act = other_device(time, player := account("Ann"))
    steps.delete(own_copy(player))
    with pytest.raises(Refused, match="sign-in has just changed"):
        act()


def test_two_merges_in_the_same_clubs_both_finish():
    for number in range(TRIES):
        guests, accounts = [new_guest("G"), new_guest("H")], [account(f"Ann {number}"), account(f"Bob {number}")]
        for players in (guests, guests[::-1], [*accounts, *guests]):
            seated(players, seats=5)
        at_once(*(partial(steps.merge, *pair) for pair in zip(guests, accounts, strict=True)))
        assert [(each.seats.count(), each.memberships.count()) for each in (*guests, *accounts)] == [
            *[(0, 0)] * 2,
            *[(3, 3)] * 2,
        ]


def test_both_of_a_guests_devices_can_sign_in_at_once():
    _, guest, _ = seated(["Guest", "Bob"], seats=3)
    ann = account("Ann")
    at_once(*(partial(steps.merge, own_copy(guest), own_copy(ann)) for _ in range(2)))
    assert ann.seats.count() == 1
