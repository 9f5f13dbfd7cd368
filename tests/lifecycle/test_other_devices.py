"""A guest plays on two devices, and becomes somebody else on one of them."""

import pytest

from games.lifecycle import steps
from games.lifecycle.tidying import tidy
from games.people.players import sessions
from games.people.players.guests import new_guest
from tests.support.accounts import link_for_another_device, sign_in, sign_up
from tests.support.addresses import download
from tests.support.clubs import founded
from tests.support.matches import account


@pytest.fixture
def devices(time, as_player):
    _, guest, _ = founded(time, ["Gwen", "Bob"])
    return as_player(guest), as_player(guest)


def signs_in(client):
    account("Ann")
    sign_in(client, "Ann")


def signs_up(client):
    sign_up(client, "Ann")


@pytest.mark.parametrize("become_ann", [signs_in, signs_up])
def test_the_other_device_says_where_the_games_are_until_it_signs_in(time, devices, become_ann):
    phone, laptop = devices
    become_ann(phone)
    assert sessions.identify(laptop.cookies["sessionid"].value) is None  # as when its socket reconnects
    time.skip(3 * 24 * 3600)
    tidy()
    for path in ("/", "/me/"):
        page = laptop.get(path, follow=True)
        assert 'safe in the account <bdi translate="no">Ann</bdi>' in page.text
        assert page.wsgi_request.user.is_anonymous
    assert "safe in the account" not in sign_in(laptop, "Ann", follow=True).text
    assert len(download(laptop)["matches"]) == 1


def test_signing_in_from_that_notice_leads_back_to_the_page(devices):
    phone, laptop = devices
    signs_in(phone)
    assert 'href="/accounts/login/?next=%2Flearn%2F">Sign in</a> to have' in laptop.get("/learn/").text


def test_the_other_device_is_told_of_a_move_to_another_guest(devices, as_player):
    phone, laptop = devices
    phone.post(link_for_another_device(as_player(new_guest("Mira"))))
    assert 'moved to <bdi translate="no">Mira</bdi>' in laptop.get("/").text


def test_the_other_device_names_nobody_once_the_account_is_deleted(devices):
    phone, laptop = devices
    signs_in(phone)
    steps.delete(phone.get("/").wsgi_request.user._wrapped)
    assert "Your games are safe" not in laptop.get("/").text
