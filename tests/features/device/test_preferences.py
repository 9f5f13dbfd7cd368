"""Preferences outlast the browser's storage, and follow a player."""

import re

import pytest
from django.test import Client

from games.people.players.guests import new_guest
from tests.support.accounts import sign_in
from tests.support.matches import account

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
