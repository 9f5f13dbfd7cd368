"""An invitation says what the game is, and offers a hand to try first, whose page leads back."""

import re

import pytest

from games.models import Match
from games.web.open_invitation import OPEN_FOR_MS
from tests.support.forms import words_of
from tests.support.turns import new_club

by_either_link = pytest.mark.parametrize("route", ["invitation_path", "link"])


def way_back(client, hand):
    found = re.search(r'id="to-the-invitation"\s+href="([^"]+)"', client.get(hand).text)
    return found and found[1]


@by_either_link
def test_it_names_the_game_and_the_friend_and_has_one_field(client, route):
    club, _ = new_club(["Ann"])
    page = client.get(getattr(club, route))
    assert "Ann has dealt you in A quick game of solitaire." in words_of(page)
    invitation = page.text[page.text.index("<main") :].split("<dialog")[0]
    assert re.findall(r'<input type="text" name="(\w+)"', invitation) == ["name"]
    assert f'action="{getattr(club, route)}try/"' in invitation


@by_either_link
def test_the_hand_needs_no_name_takes_no_seat_and_leads_back_until_they_join(client, route):
    club, _ = new_club(["Ann"])
    invitation = getattr(club, route)
    hand = client.post(f"{invitation}try/").url
    assert Match.objects.latest("id").lesson == "first-hand"
    assert (club.members.count(), way_back(client, hand)) == (1, invitation)
    assert "Your name" in words_of(client.get(invitation))
    client.post(f"{invitation}join/", {"name": "Bob"})
    assert (club.members.count(), way_back(client, hand)) == (2, None)


def test_the_way_back_is_the_daily_deals_if_that_invited_and_lasts_an_hour(time, client):
    club, _ = new_club(["Ann"])
    action = re.search(r'action="([^"]+try/[^"]*)"', client.get(f"{club.invitation_path}?daily").text)[1]
    hand = client.post(action).url
    assert way_back(client, hand) == f"{club.invitation_path}?daily"
    time.skip(OPEN_FOR_MS / 1000)
    assert way_back(client, hand) is None


def test_an_invitation_that_is_none_deals_no_hand(client):
    assert client.post("/i/k6ygy83zn/try/").status_code == 404
    assert not Match.objects.exists()
