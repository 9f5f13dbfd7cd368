"""Removing an entrant deletes nothing, and letting them in brings their hands back."""

import pytest

from games.core.protocol.refusals import Refused
from games.matches.tables import read_table
from games.play.tournaments import entrants, holes
from tests.support.addresses import download
from tests.support.held import Held
from tests.support.matches import stop


def test_letting_in_brings_back_every_hand_and_the_open_one_where_it_was(time, as_player):
    held = Held(time, ["Ann", "Bob"], holes=2)
    bob, table = held.players["Bob"], held.matches["Bob"]
    held.play_a_hole(Ann=1, Bob=4)
    held.deal()
    held.play(Bob=2)
    line = read_table(table.id).seats[0].hand.moves

    entrants.remove(held.tournament, bob.id)
    assert held.rows("name") == [("Ann",)]
    assert "has removed you" in as_player(bob).get(table.get_absolute_url(), follow=True).text
    with pytest.raises(Refused, match="has removed you"):
        held.play(Bob=3)

    as_player(held.organiser).post(f"{held.link}let-in/", {"player": bob.id})
    assert as_player(bob).post(f"{held.link}join/").url == table.get_absolute_url()
    assert read_table(table.id).seats[0].hand.moves == line
    held.play(Bob=3)
    held.run_out_the_clock()
    assert held.rows("name", "scores") == [("Bob", [31, 32]), ("Ann", [34, 35])]


def test_a_removal_leaves_earlier_weeks_alone(time):
    held = Held(time, holes=1)
    held.play_a_hole(Bob=2, Ann=1)
    before = held.rows("name", "place", number=1), held.season()
    held.hold_again()
    held.enter(held.players["Bob"])
    entrants.remove(held.tournament, held.players["Bob"].id)
    assert (held.rows("name", "place", number=1), held.season()) == before


def test_nobody_waits_long_for_one_who_is_out_and_letting_them_in_after_the_finish_changes_no_result(time, as_player):
    held = Held(time, ["Ann", "Bob"], holes=1)
    held.deal()
    held.play(Bob=5)
    entrants.remove(held.tournament, held.players["Bob"].id)
    stop(held.matches["Ann"], held.players["Ann"])
    time.skip(60)
    holes.do_what_is_due()
    entrants.let_back_in(held.tournament, held.players["Bob"].id)
    assert held.rows("name", "place", "total") == [("Ann", 1, 35)]
    bob = as_player(held.players["Bob"])
    assert [(seat["total"], seat["place"]) for seat in download(bob)["matches"][0]["seats"]] == [(30, None)]
    assert [bob.get(path).status_code for path in ("/me/", held.matches["Bob"].get_absolute_url())] == [200, 200]
    assert "removed by the organiser" in bob.get("/me/").text
    assert bob.get("/me/figures.json").json()["hands"] == 0
    assert bob.get(held.tournament.club.get_absolute_url()).status_code == 200


def test_an_organiser_who_takes_their_own_entry_out_gets_no_fresh_deal_by_entering_again(time):
    held = Held(time, ["Ann"], holes=1)
    held.enter(held.organiser)
    held.deal()
    held.play(Olga=2)
    entrants.remove(held.tournament, held.organiser.id)
    held.enter(held.organiser)
    held.run_out_the_clock()
    assert held.rows("name", "total") == [("Olga", 33), ("Ann", 35)]


def test_the_download_has_an_entrants_points(time, as_player):
    held = Held(time, holes=1)
    held.play_a_hole(Ann=3, Bob=2)
    (tournament,) = download(as_player(held.players["Bob"]))["tournaments"]
    assert (tournament["title"], tournament["code"], tournament["points"]) == ("Friday", held.matches["Bob"].code, 2)


def test_the_download_has_an_entrants_true_place(time, as_player):
    held = Held(time, holes=1)
    held.play_a_hole(Ann=3, Bob=2, Cy=1)
    assert [download(as_player(player))["matches"][0]["seats"][0]["place"] for player in held.players.values()] == [
        1,
        2,
        3,
    ]
