"""The home page offers each way to play, and says how the visitor's day has gone."""

import re

import pytest

from games.core import clock
from games.matches.tables import find_table, read_table
from games.models import ClubPresence, Match, Player
from tests.support.forms import OpenForm, words_of
from tests.support.matches import account, arrive, finish_the_daily, move, racing, seated, stop
from tests.support.turns import new_club, take_a_turn

WAYS = ("Race a friend", "Race now", "Today’s deal", "Just play")


def play_alone(time, client, player, line=None):
    """Play a new deal by its best line, or else play some moves and stop."""
    match = Match.objects.get(code=client.post("/m/", {"alone": "on"}).url.split("/")[2])
    arrive(find_table(match.code))
    time.skip(30)
    move(match, player, line or read_table(match.id).hole.best_line)
    if line:
        stop(match, player)


def test_every_way_is_offered_by_its_name_with_nothing_folded_away_and_no_name_asked(client, as_player):
    for page in (client.get("/"), as_player(account("Ann")).get("/")):
        assert [way for way in WAYS if way not in words_of(page)] == []
        main = page.text[page.text.index("<main") : page.text.index("</main>")]
        assert ("<details" in main, 'name="name"' in main, main.count("primary")) == (False, False, 1)


@pytest.mark.parametrize("path", ["/new/", "/t/", "/learn/", "/help/", "/offline/", "/players/", "/privacy/"])
def test_the_other_pages_are_one_link_away(client, as_player, path):
    assert [f'href="{path}"' in each.get("/").text for each in (client, as_player(account("Ann")))] == [True, True]


def test_drills_are_on_a_returning_players_home_and_in_the_place_to_learn(client, as_player):
    assert 'href="/train/"' in as_player(account("Ann")).get("/").text
    assert 'href="/train/"' in client.get("/learn/").text


def test_a_name_is_asked_for_on_the_way_to_a_friend_and_only_once(client):
    assert 'href="/new/friend/"' in client.get("/").text
    step = OpenForm(client, "/new/friend/", action="/m/")
    mistake = step.save(name=" ")
    assert (mistake.status_code, "What shall we call you?" in mistake.text) == (400, True)
    assert step.save(name="Ann").url == Match.objects.get(size=2).get_absolute_url()
    assert Player.objects.get().name == "Ann"
    assert client.get("/new/friend/").url == "/"


@pytest.mark.parametrize(("hour", "greeting"), [(3, "Evening"), (4, "Morning"), (12, "Afternoon"), (18, "Evening")])
def test_the_greeting_goes_by_the_visitors_own_clock(time, as_player, hour, greeting):
    client = as_player(account("Ann"))
    client.cookies["zone"] = "Asia/Tokyo"
    time.skip(((hour - 9) * 3600 - clock.now() // 1000) % 86_400)
    assert f"{greeting}, Ann" in words_of(client.get("/"))


def test_the_switch_shows_the_difficulty_that_was_chosen_last(as_player):
    client = as_player(account("Ann"))
    client.post("/m/", {"alone": "on", "difficulty": "relaxed"})
    assert re.findall(r'name="difficulty" value="(\w+)"\s+checked', client.get("/").text) == ["relaxed"]


def test_todays_hands_alone_are_counted_until_the_day_is_over(time, as_player):
    client = as_player(ann := account("Ann"))
    play_alone(time, client, ann, "dd")
    assert "1 hand today" in words_of(client.get("/"))
    play_alone(time, client, ann)
    assert "Cleared 1 of 2 today" in words_of(client.get("/"))
    time.skip(86_400)
    assert "No clock, no hurry" in words_of(client.get("/"))


def test_todays_deal_counts_the_friends_who_have_played_it_and_no_stranger(as_player):
    _, ann, bob = new_club()
    for player in (bob, account("Stranger")):
        finish_the_daily(player)
    assert "Today’s deal 1 friend has played" in words_of(as_player(ann).get("/"))


@pytest.mark.parametrize("path", ["/?part", "/clubs/"])
def test_of_two_friends_who_wait_for_a_turn_only_the_first_has_the_gold_button(time, as_player, path):
    ann = account("Ann")
    for name in ("Bob", "Cy"):
        club, _, friend = new_club([ann, account(name)])
        take_a_turn(time, club, friend)
    page = as_player(ann).get(path)
    assert (words_of(page).count("Your turn"), page.text.count('class="primary" form="bare"')) == (2, 1)


def test_a_friend_who_is_on_a_page_of_the_club_is_here_whatever_the_other_news(time, as_player):
    club, ann, bob = new_club()
    ClubPresence.objects.create(club=club, process="tests", players=[bob.id])
    assert "Bob is here Join" in words_of(as_player(ann).get("/"))
    assert "is here" not in words_of(as_player(bob).get("/"))
    take_a_turn(time, club, bob)
    assert "Bob has played Bob is here Your turn" in words_of(as_player(ann).get("/"))


def test_a_race_whose_clock_is_running_is_listed_once_and_first(time, as_player):
    match, ann, _ = racing(time)
    page = as_player(ann).get("/")
    assert "Your friends Your race is still on. Back to the table" in words_of(page)
    assert "Go on" not in words_of(page)
    assert f'class="button primary" href="{match.get_absolute_url()}"' in page.text


def test_a_page_with_no_friends_invites_one(client):
    assert "It is better with a friend" in words_of(client.get("/clubs/"))


def test_a_race_on_the_clock_leaves_an_open_home_page_when_it_ends(time, as_player):
    match, ann, bob = racing(time)
    assert "Your race is still on" in as_player(ann).get("/?part").text
    stop(match, ann, bob)
    parts = as_player(ann).get("/?part").text
    assert 'id="waiting-table"' in parts
    assert "Your race is still on" not in parts


def test_home_leads_back_to_an_invitation_that_was_left_for_a_hand_to_try(client):
    match, _ = seated(["Ann"], seats=2)
    client.post(f"{match.club.invitation_path}try/")
    assert f'href="{match.club.invitation_path}">Join the race' in client.get("/").text
