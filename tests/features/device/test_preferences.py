"""Preferences outlast the browser's storage, and follow a player."""

import re
from functools import partial

import pytest
from django.conf import settings
from django.test import Client

from games.people.players.guests import new_guest
from games.people.players.preferences import BACKS, CLOTHS, SWITCHES
from tests.support.accounts import sign_in
from tests.support.matches import account, at_once

pytestmark = pytest.mark.django_db


def preferences_on(client):
    found = re.search(r'data-preferences="([^"]*)"', client.get("/").text)
    return found and found[1]


def test_a_stranger_keeps_them_in_a_cookie_that_the_server_sets_for_a_year():
    client = Client()
    assert preferences_on(client) is None
    cookie = client.post("/preferences/", {"on": 'steady "><b> light'}).cookies["preferences"]
    assert (cookie["max-age"], preferences_on(client)) == (365 * 24 * 3600, "light steady")
    client.post("/preferences/", {"on": ""})
    assert preferences_on(client) == ""


def test_those_of_a_stranger_go_with_them_into_an_account_and_on_to_its_other_devices():
    first, second = Client(), Client()
    first.post("/preferences/", {"on": "steady"})
    account("Ann")
    for client in (first, second):
        sign_in(client, "Ann")
    assert preferences_on(second) == "steady"
    second.post("/preferences/", {"on": "light"})
    assert preferences_on(first) == "light"


def test_a_players_own_are_not_replaced_by_those_of_a_device_that_they_sign_in_on(as_player):
    as_player(account("Ann")).post("/preferences/", {"on": "steady"})
    borrowed = as_player(new_guest("Bob"))
    borrowed.post("/preferences/", {"on": "light"})
    sign_in(borrowed, "Ann")
    assert preferences_on(borrowed) == "steady"


def test_switching_some_leaves_those_that_were_set_on_another_device(as_player):
    phone, desktop = as_player(ann := account("Ann")), as_player(ann)
    desktop.post("/preferences/", {"on": "silent"})
    phone.post("/preferences/", {"turn_on": "light steady"})
    desktop.post("/preferences/", {"turn_on": "left-handed nonsense", "turn_off": "silent"})
    assert preferences_on(phone) == preferences_on(desktop) == "light left-handed steady"


def test_a_stranger_switches_those_in_their_cookie(client):
    for fields in ({"turn_on": "light steady"}, {"turn_off": "light"}, {"turn_on": "muted"}):
        assert client.post("/preferences/", fields).status_code == 204
    assert preferences_on(client) == "steady muted"


@pytest.mark.django_db(transaction=True)
def test_switches_from_several_devices_at_once_all_hold(as_player):
    ann = account("Ann")
    at_once(*(partial(as_player(ann).post, "/preferences/", {"turn_on": name}) for name in SWITCHES[:4]))
    assert preferences_on(as_player(ann)) == " ".join(SWITCHES[:4])


def test_a_cloth_or_a_back_takes_the_place_of_the_one_before_and_the_light_table_is_a_cloth(as_player):
    ann = as_player(account("Ann"))
    ann.post("/preferences/", {"on": "light steady back-tartan"})
    ann.post("/preferences/", {"turn_on": "cloth-blue"})
    assert preferences_on(ann) == "cloth-blue back-tartan steady"
    ann.post("/preferences/", {"turn_on": "back-dawn light"})
    assert preferences_on(ann) == "light back-dawn steady"
    ann.post("/preferences/", {"turn_off": "light cloth-green"})
    assert preferences_on(ann) == "back-dawn steady"


@pytest.mark.parametrize("name", [*CLOTHS, *BACKS])
def test_each_cloth_and_back_is_offered_and_has_its_style(client, name):
    assert f'value="{name}"' in client.get("/offline/").text
    sheet = settings.FRONTEND / "static/css" / ("colours.css" if name in CLOTHS else "backs.css")
    assert f"\n.{name} {{" in sheet.read_text()
