"""Several people share one tablet, and each keeps their own games."""

from games.lifecycle import steps
from games.models import Player
from games.web import set_aside
from tests.support.accounts import sign_in
from tests.support.forms import words_of
from tests.support.matches import account


def play_as(client, name):
    client.post("/m/", {"name": name, "once": name})
    return Player.objects.get(name=name)


def switch(client, to=None, **fields):
    return client.post("/accounts/who/", {"player": to.id if to else "", **fields})


def player_of(client):
    return client.get("/").wsgi_request.user


def test_a_second_person_plays_as_themselves_and_each_has_a_way_back(client):
    client.get("/")
    mira = play_as(client, "Mira")
    assert "Not Mira?" in words_of(client.get("/"))
    switch(client)
    assert "Played on this device before?" in words_of(client.get("/"))
    tom = play_as(client, "Tom")
    for player in (mira, tom, mira):
        switch(client, player)
        assert player_of(client) == player
    assert [player.seats.count() for player in (mira, tom)] == [1, 1]


def test_an_accounts_visit_takes_none_of_the_guests_games_and_leaves_the_way_back(client):
    mira, dad = play_as(client, "Mira"), account("Dad")
    switch(client)
    sign_in(client, "Dad")
    switch(client, mira)
    assert (player_of(client), dad.seats.count()) == (mira, 0)
    switch(client, dad)
    assert not player_of(client).is_authenticated


def test_only_a_guest_who_was_set_aside_in_this_browser_can_be_chosen(client, as_player):
    mira = play_as(client, "Mira")
    switch(other := as_player(account("Eve")), mira)
    assert not player_of(other).is_authenticated


def test_it_leads_back_to_the_page_that_asked_and_never_off_the_site(client):
    assert [switch(client, next=path).url for path in ("/daily/", "//evil.example/", "daily")] == ["/daily/", "/", "/"]


def test_a_blocked_guest_cannot_start_again_by_it(client):
    steps.block(play_as(client, "Mira"))
    assert switch(client).status_code == 409


def test_past_its_limit_the_device_refuses_and_forgets_nobody(client, monkeypatch):
    monkeypatch.setattr(set_aside, "MOST", 1)
    mira = play_as(client, "Mira")
    switch(client)
    tom = play_as(client, "Tom")
    assert switch(client).status_code == 409
    switch(client, mira)
    assert (player_of(client), client.get("/accounts/who/").context["guests"]) == (mira, [tom])
