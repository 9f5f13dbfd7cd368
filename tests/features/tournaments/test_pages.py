"""A tournament through its forms and pages."""

import csv
import io

import pytest
from django.test import Client

from games.lifecycle import steps
from games.matches.tables import read_table
from games.models import Entry, Match, Player, Tournament
from games.play.tournaments import entrants
from tests.support.held import Held
from tests.support.matches import account, move


def names(held):
    return [row["name"] for row in Client().get(f"{held.link}standings.json").json()["rows"]]


def page_of(held, name):
    return f"{held.link}entrants/{Entry.objects.get(player=held.players[name]).id}/"


def won_by(held, name):
    held.deal()
    move(held.matches[name], held.players[name], read_table(held.matches[name].id).hole.best_line)
    held.run_out_the_clock()


def test_a_title_makes_a_tournament_that_its_organiser_is_not_in(client):
    link = client.post("/t/", {"title": "Friday"}).url
    assert client.get(f"{link}standings.json").json() == {"phase": "lobby", "hole": 0, "holes": 3, "rows": []}
    assert client.post(f"{link}start/").status_code == 409
    assert Client().get("/join/", {"code": link.upper()}).url == link


@pytest.mark.parametrize("bad", [{"title": " "}, {"title": "x" * 41}, {"holes": 10}, {"seconds": 0}, {"rule": "?"}])
def test_a_bad_plan_is_refused(client, bad):
    assert client.post("/t/", {"title": "Friday"} | bad).status_code == 400
    assert not Player.objects.exists()


def test_one_player_has_one_entry_and_play_leads_to_it(time, client):
    held = Held(time, [])
    table, again = (client.post(f"{held.link}join/", {"name": "Ann"}).url for _ in range(2))
    assert (table, names(held)) == (again, ["Ann"])
    assert client.get(f"{held.link}play/").url == held.link
    held.deal()
    assert client.get(f"{held.link}play/").url == table


@pytest.mark.parametrize(
    "act",
    [
        "start",
        "end",
        "cut-short",
        "take-back",
        "finish",
        "call-off",
        "pace",
        "entry",
        "again",
        "season",
        "let-in",
        "entrants/1/remove",
    ],
)
def test_only_the_organiser_runs_it(time, as_player, act):
    held = Held(time)
    for other in (Client(), as_player(held.players["Ann"])):
        assert other.post(f"{held.link}{act}/").status_code == 403


def test_the_entry_can_be_closed_and_has_a_limit(time, as_player, monkeypatch):
    held = Held(time)
    as_player(held.organiser).post(f"{held.link}entry/", {"on": "off"})
    assert "closed the entry" in Client().post(f"{held.link}join/", {"name": "Di"}).text
    assert as_player(held.players["Ann"]).post(f"{held.link}join/").status_code == 302
    as_player(held.organiser).post(f"{held.link}entry/", {"on": "on"})
    monkeypatch.setattr(entrants, "MAX_ENTRANTS", 3)
    assert "it has 3 players" in Client().post(f"{held.link}join/", {"name": "Di"}).text
    assert not Player.objects.filter(name="Di").exists()


def test_a_new_name_sticks_into_next_week(time, as_player):
    held = Held(time, ["Ann", "Shithead", "ann"], holes=1)
    assert names(held) == ["Ann", "•••", "ann (2)"]
    as_player(held.organiser).post(page_of(held, "Shithead"), {"name": "Sam"})
    sam = as_player(held.players["Shithead"])
    sam.post("/accounts/", {"name": "Worse"})
    won_by(held, "Ann")
    as_player(held.organiser).post(f"{held.link}again/")
    sam.post(f"{held.link}join/")
    assert names(held) == ["Sam"]


def test_one_who_is_removed_stays_out_until_they_are_let_in(time, as_player):
    held = Held(time)
    held.deal()
    organiser, bob = as_player(held.organiser), as_player(held.players["Bob"])
    organiser.post(f"{page_of(held, 'Bob')}remove/")
    assert names(held) == ["Ann", "Cy"]
    assert bob.post(f"{held.link}join/").status_code == 409
    organiser.post(f"{held.link}let-in/", {"player": held.players["Bob"].id})
    assert bob.post(f"{held.link}join/").status_code == 302


def test_anothers_table_is_closed_until_the_end(time, as_player):
    held = Held(time, holes=1)
    viewers = [Client(), as_player(held.organiser), as_player(held.players["Bob"])]
    replay = f"/m/{held.matches['Ann'].code}/replay/"
    assert [viewer.get(replay).status_code for viewer in viewers] == [403] * 3
    won_by(held, "Ann")
    assert [viewer.get(replay).status_code for viewer in viewers] == [200] * 3


def test_the_link_works_next_week_and_the_club_adds_up_a_season(time, as_player):
    held = Held(time, holes=1)
    won_by(held, "Ann")
    ann, bob = (as_player(held.players[name]) for name in ("Ann", "Bob"))
    assert Client().post(f"{held.link}join/", {"name": "Di"}).status_code == 409
    time.skip(7 * 24 * 3600)
    for name, client in (("Ann", ann), ("Bob", bob)):
        held.matches[name] = Match.objects.get(code=client.post(f"{held.link}join/").url.split("/")[2])
    held.tournament = Tournament.objects.get(number=2)
    won_by(held, "Bob")
    club = held.tournament.club.get_absolute_url()
    season = [(line.name, line.points, line.wins, line.played) for line in ann.get(club).context["season"]]
    assert season == [("Ann", 4, 1, 2), ("Bob", 3, 1, 2), ("Cy", 1, 0, 1)]
    assert "Cy" in ann.get(f"{held.link}1/").text
    assert Client().get(club).status_code == 404
    as_player(held.organiser).post(f"{held.link}season/")
    assert ann.get(club).context["season"] == []


def test_the_result_is_on_the_profile_and_only_a_played_hand_is_in_its_figures(time, as_player):
    held = Held(time, holes=1)
    won_by(held, "Bob")
    ann, bob = (as_player(held.players[name]) for name in ("Ann", "Bob"))
    assert "with 3 players" in ann.get("/me/").text
    assert [each.get("/me/figures.json?games=tournaments").json()["hands"] for each in (ann, bob)] == [0, 1]
    assert bob.get(bob.post(f"/m/{held.matches['Bob'].code}/challenge/").url).status_code == 200


def test_a_name_stays_text_in_a_spreadsheet(time, client):
    held = Held(time, ["=1+1", "@a", "x;-2", 'Zoë, "Z"'], holes=1)
    won_by(held, "=1+1")
    head, *rows = csv.reader(io.StringIO(client.get(f"{held.link}results.csv").content.decode("utf-8-sig")))
    assert head == ["place", "name", "total", "time_ms", "1"]
    assert [row[1] for row in rows] == ["'=1+1", "'@a", "x;'-2", 'Zoë, "Z"']
    assert [int(row[2]) for row in rows] == [read_table(held.matches["=1+1"].id).hole.best, 35, 35, 35]


def test_it_outlasts_an_entrant_who_signs_in_and_an_organiser_who_deletes_their_games(time, as_player):
    held = Held(time, [ann := account("Ann"), "Guest", "Cy"], holes=1)
    held.deal()
    steps.merge(held.players["Guest"], ann)
    steps.delete(held.organiser)
    held.run_out_the_clock()
    assert names(held) == ["Ann", "Guest", "Cy"]
    assert "You are the organiser" in as_player(ann).get(held.link).text
    assert "Friday" in as_player(held.players["Cy"]).get("/").text


def test_a_winner_who_deletes_their_games_changes_nobodys_place(time):
    held = Held(time, holes=1)
    won_by(held, "Ann")
    steps.delete(held.players["Ann"])
    assert names(held) == ["•••", "Bob", "Cy"]


def test_one_who_is_removed_from_the_club_is_out_of_its_tournament(time, as_player):
    held = Held(time)
    club = held.tournament.club
    place = club.members.get(player=held.players["Bob"])
    as_player(held.organiser).post(f"{club.get_absolute_url()}members/{place.id}/remove/")
    assert names(held) == ["Ann", "Cy"]


def test_no_other_entrant_meets_a_name_that_the_organiser_has_changed(time, as_player):
    held = Held(time, ["Ann", "Meanie"], holes=1)
    as_player(held.organiser).post(page_of(held, "Meanie"), {"name": "Sam"})
    won_by(held, "Meanie")
    club, table = held.tournament.club.get_absolute_url(), held.matches["Meanie"].get_absolute_url()
    pages = (f"{held.link}1/", club, f"{club}members/", f"{table}result/", f"{table}replay/", "/")
    assert [page for page in pages if "Meanie" in as_player(held.players["Ann"]).get(page).text] == []
