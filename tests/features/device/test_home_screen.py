"""A home-screen app has cookies of its own, so each `Client` here is Safari or the app."""

import re

import pytest
from django.test import Client

from games.people.players.guests import new_guest

pytestmark = pytest.mark.django_db


def start_of_the_app(safari):
    page = safari.post("/app/", follow=True)
    assert page.redirect_chain == [("/app/", 302)]  # The address that Safari would share has no code in it.
    manifest = Client().get(re.search(r'rel="manifest" href="([^"]+)"', page.text)[1]).json()
    assert manifest["scope"] == "/"
    return manifest["start_url"]


def test_the_app_begins_as_the_player_after_one_tap_and_then_starts_at_the_home_page(time, as_player):
    start, app = start_of_the_app(as_player(ann := new_guest("Ann"))), Client()
    assert "Yes, that is me" in app.get(start).text
    assert app.post(start).url == "/notifications/"
    assert app.get(start, follow=True).wsgi_request.user == ann
    assert Client().post(start, follow=True).wsgi_request.user.is_anonymous


def test_an_app_that_is_opened_too_late_is_told_another_way(time, as_player):
    start = start_of_the_app(as_player(new_guest("Ann")))
    time.skip(601)
    home = Client().get(start, follow=True)
    assert ("Play on another device" in home.text, home.wsgi_request.user.is_anonymous) == (True, True)


def test_no_other_page_has_the_code(time, as_player):
    start_of_the_app(safari := as_player(new_guest("Ann")))
    assert '<link rel="manifest" href="/manifest.webmanifest">' in safari.get("/").text
