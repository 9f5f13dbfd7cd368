"""A blocked player can download and delete their games, and gains nothing else by it."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.lifecycle import steps, tidying
from games.models import Match, Player
from games.people.players.guests import new_guest
from tests.support.accounts import sign_in, sign_up
from tests.support.addresses import download
from tests.support.matches import account, racing, stop
from tests.support.visitor import PASSWORD

pytestmark = pytest.mark.django_db

LINKS = ('href="/accounts/games.json"', 'href="/accounts/delete/"')


def is_offered_their_games(page):
    return all(link in page.text for link in LINKS)


def is_shut_out(client):
    tries = [client.post("/m/", {"name": "New"}), sign_up(client, "New"), client.post("/accounts/who/")]
    return [each.status_code for each in tries] == [409] * 3 and client.get("/").wsgi_request.user.is_anonymous


def has_no_access(client):
    tries = [client.get("/accounts/games.json"), client.post("/accounts/delete/", {"password": PASSWORD})]
    return all(each.headers.get("Location", "").startswith("/accounts/login/") for each in tries)


@pytest.mark.parametrize("make", [new_guest, account])
def test_their_browser_downloads_and_deletes_and_stays_blocked(time, as_player, make):
    match, player = racing(time, [make("Nasty")])
    stop(match, player)
    client = as_player(player)
    steps.block(player)
    assert is_offered_their_games(client.get("/privacy/"))
    assert [game["code"] for game in download(client)["matches"]] == [match.code]
    assert is_shut_out(client)

    page = client.post("/accounts/delete/", {"password": PASSWORD}, follow=True)
    assert ("deleted." in page.text, "Nasty" in page.text, is_offered_their_games(page)) == (True, False, False)
    assert not Match.objects.exists()
    time.skip(30 * 86_400)
    tidying.tidy()
    assert is_shut_out(client)
    assert has_no_access(client)


def test_an_account_still_needs_its_password_to_delete(as_player):
    client = as_player(player := account("Nasty"))
    steps.block(player)
    assert client.post("/accounts/delete/", {"password": "wrong"}).status_code == 400


def test_an_accounts_password_leads_to_its_games_in_any_browser(client):
    steps.block(account("Nasty"))
    assert "blocked" not in sign_in(client, "Nasty", "wrong").text
    assert has_no_access(client)
    assert is_offered_their_games(sign_in(client, "Nasty"))
    assert download(client)["player"]["name"] == "Nasty"
    assert is_shut_out(client)


def test_a_borrowed_browser_is_free_again_after_ten_minutes_and_their_own_is_not(client, as_player, monkeypatch):
    own = as_player(player := account("Nasty"))
    steps.block(player)
    for each in (client, own):
        sign_in(each, "Nasty")
        each.get("/")
    later = timezone.now() + timedelta(minutes=11)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert has_no_access(client)
    assert client.post("/m/", {"name": "Mira", "deal": 1}).status_code == 302
    assert is_shut_out(own)


def test_one_who_is_unblocked_during_that_visit_stays_signed_in(client, monkeypatch):
    steps.block(player := account("Nasty"))
    sign_in(client, "Nasty")
    steps.unblock(player)
    sign_in(client, "Nasty")
    later = timezone.now() + timedelta(minutes=11)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.get("/").wsgi_request.user == player


def test_a_guest_in_that_browser_is_left_as_they_are(as_player):
    steps.block(account("Nasty"))
    client = as_player(new_guest("Mira"))
    assert "private window" in sign_in(client, "Nasty").text
    assert download(client)["player"]["name"] == "Mira"


def test_a_blocked_host_does_not_get_into_the_admin(client):
    host, _ = (Player.objects.create_superuser(name, PASSWORD) for name in ("Host", "Other"))
    steps.block(host)
    assert client.post("/admin/login/", {"username": "Host", "password": PASSWORD}).status_code == 200
    sign_in(client, "Host")
    assert client.get("/admin/").status_code == 302


def test_a_browser_that_was_not_signed_in_to_the_account_gets_nothing_and_stays_blocked(as_player):
    player, guest = account("Nasty"), new_guest("Phone")
    with_an_old_password, of_a_merged_guest = as_player(player), as_player(guest)
    steps.merge(guest, player)
    player.set_password("another password")
    player.save()
    steps.block(player)
    for client in (with_an_old_password, of_a_merged_guest):
        assert has_no_access(client)
        assert not is_offered_their_games(client.get("/"))
    assert has_no_access(Client())
    steps.delete(player)
    assert [is_shut_out(client) for client in (with_an_old_password, of_a_merged_guest)] == [True, True]


def test_one_who_was_not_blocked_can_start_again_however_often_they_were_deleted(as_player):
    client = as_player(player := new_guest("Ann"))
    for _ in range(2):
        steps.delete(player)
    assert client.post("/m/", {"name": "Ann", "deal": 1}).status_code == 302
