"""Playing as oneself on another device."""

import pytest
from django.test import Client

from games.core.protocol.codes import spelled
from games.models import SignInLink
from games.people.players.guests import new_guest
from tests.support.accounts import link_for_another_device
from tests.support.clubs import founded
from tests.support.matches import racing

pytestmark = pytest.mark.django_db


@pytest.fixture
def first_device(time, as_player):
    _, ann, _ = founded(time)
    client = as_player(ann)
    client.player, client.link = ann, link_for_another_device(client)
    return client


def player_on(client):
    return client.get("/").wsgi_request.user


def test_the_other_device_becomes_the_same_player(first_device, client):
    client.post(first_device.link)
    assert player_on(client) == player_on(first_device) == first_device.player


def test_the_code_is_stored_only_as_a_hash(first_device):
    assert first_device.link.split("/")[2] not in repr(list(SignInLink.objects.values()))


def test_opening_the_link_changes_nothing(first_device, client):
    assert "Play as" in client.get(first_device.link).text
    assert player_on(client).is_anonymous
    assert Client().post(first_device.link).status_code == 302


def test_the_link_works_once(first_device, client):
    Client().post(first_device.link)
    assert "has been used" in client.post(first_device.link).text
    assert player_on(client).is_anonymous


@pytest.mark.parametrize(("seconds", "status"), [(599, 302), (600, 404)])
def test_the_link_lasts_ten_minutes(first_device, client, time, seconds, status):
    time.skip(seconds)
    assert client.post(first_device.link).status_code == status


def test_the_link_ends_with_the_session_that_made_it(first_device, client):
    first_device.post("/accounts/logout/")
    assert client.post(first_device.link).status_code == 404


def test_a_new_link_ends_the_one_before(first_device, client):
    first_device.post("/accounts/move/")
    assert client.post(first_device.link).status_code == 404


def test_the_link_is_shown_only_where_it_was_made(first_device, as_player):
    assert first_device.link in first_device.get("/accounts/move/").text
    assert first_device.link not in as_player(first_device.player).get("/accounts/move/").text


def test_the_code_or_the_link_can_be_typed_on_the_home_page(first_device, client):
    for typed in (spelled(first_device.link.split("/")[2]), f"https://golf.example{first_device.link}"):
        assert client.get("/join/", {"code": typed}).url == first_device.link


def test_a_guest_on_the_other_device_brings_their_games_along(first_device, as_player, time):
    match, guest = racing(time, [new_guest("Annie")])
    as_player(guest).post(first_device.link)
    assert match.seats.get().player == first_device.player
