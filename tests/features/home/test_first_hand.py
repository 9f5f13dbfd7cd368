"""A stranger plays with one tap, and is asked for a name only when someone else will see it."""

import pytest

from games.models import Match, Player

pytestmark = pytest.mark.django_db


@pytest.fixture
def stranger(client):
    assert 'data-screen="play"' in client.post("/learn/try/first-hand/", follow=True).text
    return client


def test_the_first_hand_is_private(stranger):
    assert Match.objects.get().private is True


def test_the_name_that_is_given_for_a_race_replaces_the_made_up_one(stranger):
    assert 'name="name"' in stranger.get("/new/friend/").text
    stranger.post("/m/", {"name": "Ann"})
    assert Player.objects.get().name == "Ann"
    assert 'href="/new/friend/"' not in stranger.get("/").text


def test_a_button_with_no_field_for_a_name_does_not_stop_them(stranger):
    assert stranger.post("/m/", {"bots": "on"}).status_code == 302


def test_just_play_gives_the_guided_hand_once_and_then_new_deals_with_no_lobby_or_name(client):
    for _ in range(2):
        assert 'data-screen="play"' in client.post("/m/", {"alone": "on", "name": ""}, follow=True).text
    assert [match.lesson for match in Match.objects.order_by("id")] == ["first-hand", ""]


def test_just_play_deals_the_number_that_was_typed(client):
    client.post("/m/", {"alone": "on", "deal": "7"})
    assert Match.objects.get().holes.get().deal == "7"
