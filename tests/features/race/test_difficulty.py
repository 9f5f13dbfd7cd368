"""One choice of difficulty stands for the rule and the quality of deals."""

import pytest

from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.casual import ease
from games.models import Club, Hole, Match, Player
from tests.support.forms import OpenForm
from tests.support.matches import account


def terms_of(match):
    match.refresh_from_db()
    return match.rule, match.quality, match.difficulty


@pytest.mark.parametrize(
    ("sent", "terms"),
    [
        ({}, ("standard", "friendly", "standard")),
        ({"difficulty": "relaxed"}, ("wrap", "easy", "relaxed")),
        ({"difficulty": " Standard"}, ("standard", "friendly", "standard")),
        ({"difficulty": "expert"}, ("standard", "winnable", "expert")),
        ({"difficulty": "expert", "rule": "queens"}, ("queens", "winnable", None)),
        ({"difficulty": "relaxed", "quality": "any"}, ("wrap", "any", None)),
        ({"difficulty": "relaxed", "rule": "", "quality": ""}, ("wrap", "easy", "relaxed")),
    ],
)
def test_a_difficulty_sets_the_rule_and_the_quality_unless_they_are_sent_too(client, sent, terms):
    client.post("/m/", {"name": "Ann", **sent})
    assert terms_of(Match.objects.get()) == terms


def test_an_unknown_difficulty_is_refused(client):
    response = client.post("/m/", {"name": "Ann", "difficulty": "brutal"})
    assert response.status_code == 400
    assert "relaxed, standard, expert" in response.text


def test_the_casual_player_clears_an_easy_deal_in_60_of_100_tries(client):
    client.post("/m/", {"name": "Ann", "difficulty": "relaxed", "holes": 9})
    assert min(ease(Deal.numbered(int(hole.deal)), Rule.WRAP) for hole in Hole.objects.all()) >= 0.6


def test_a_choice_is_remembered_but_changes_no_default(client):
    client.post("/m/", {"name": "Ann", "difficulty": "expert"})
    client.post("/m/")
    assert Player.objects.get().difficulty == "expert"
    assert Match.objects.latest("id").difficulty == "standard"


def test_in_a_lobby_a_difficulty_changes_nothing_else(as_player):
    ann = as_player(account("Ann"))
    ann.post("/m/", {"seats": 4, "seconds": 45, "holes": 3, "private": "on", "head_start": "on", "boards": "blind"})
    others = Match.objects.values("size", "seconds", "hole_count", "private", "head_start", "blind", "rated")
    match, before = Match.objects.get(), others.get()
    ann.post(f"/m/{match.code}/terms/", {"difficulty": "relaxed"})
    assert terms_of(match) == ("wrap", "easy", "relaxed")
    assert others.get() == before


def test_a_host_changes_the_terms_of_a_lobby_that_has_grown_since_the_page_was_opened(as_player):
    ann = as_player(account("Ann"))
    lobby = ann.post("/m/").url
    form = OpenForm(ann, lobby, action=f"{lobby}terms/")
    for name in ("Bob", "Cy"):
        as_player(account(name)).post(f"{Club.objects.get().invitation_path}join/")
    assert form.save(rule="queens").status_code == 302
    assert ann.post(f"{lobby}terms/", {"rule": "wrap"}).status_code == 302
    assert Match.objects.values_list("rule", "size").get() == ("wrap", 3)


def test_a_host_cannot_ask_for_fewer_seats_than_are_taken(as_player):
    ann = as_player(account("Ann"))
    lobby = ann.post("/m/", {"seats": 3}).url
    for name in ("Bob", "Cy"):
        as_player(account(name)).post(f"{lobby}join/")
    assert OpenForm(ann, lobby, action=f"{lobby}terms/").save(seats=2).status_code == 400
