"""One person enters a tournament twice, as their account and as a guest, and the guest then signs in."""

import pytest

from games.features.reports.services import report
from games.lifecycle import naming
from games.models import Player
from games.play.tournaments import entrants, holes
from tests.support.accounts import sign_in, told
from tests.support.addresses import download
from tests.support.held import Held
from tests.support.matches import account, stop


@pytest.fixture
def held(time):
    return Held(time, [account("Ann"), "Guest", "Bob"], holes=1)


def guest_signs_in(held, as_player):
    client = as_player(held.players["Guest"])
    return client, told(sign_in(client, "Ann"))


def test_a_finished_result_stays_as_it_was(held, as_player):
    held.play_a_hole(Guest=3, Bob=2, Ann=1)
    before = held.rows("name", "place", "total", "time_ms"), held.season()
    client, message = guest_signs_in(held, as_player)
    assert (held.rows("name", "place", "total", "time_ms"), held.season()) == before
    assert held.rows("name", "place") == [("Guest", 1), ("Bob", 2), ("Ann", 3)]
    assert "Its results stay as they are" in message
    assert "2nd" in as_player(held.players["Bob"]).get("/me/").text
    assert sorted(match["seats"][0]["place"] for match in download(client)["matches"]) == [1, 3]


@pytest.mark.parametrize(("ahead", "says"), [("Guest", "played on this device is ahead"), ("Ann", "made as Ann")])
def test_in_mid_tournament_both_stay_and_the_one_that_is_ahead_is_the_players(held, as_player, ahead, says):
    held.deal()
    held.play(**{ahead: 3, "Bob": 2})
    client, message = guest_signs_in(held, as_player)
    assert says in message
    assert client.get(f"{held.link}play/").url == held.matches[ahead].get_absolute_url()
    tables = [client.get(held.matches[name].get_absolute_url(), follow=True) for name in ("Ann", "Guest")]
    assert [page.context["match"] for page in tables] == [held.matches[ahead]] * 2
    assert client.get(held.matches["Bob"].get_absolute_url()).status_code == 403

    stop(held.matches[ahead], held.players["Ann"])
    stop(held.matches["Bob"], held.players["Bob"])
    holes.do_what_is_due()
    assert held.rows("name", "total") == [("Ann", 32), ("Bob", 33), ("Guest", 35)]


def test_in_mid_tournament_the_sign_in_leads_to_the_tournament(held, as_player):
    held.deal()
    assert sign_in(as_player(held.players["Guest"]), "Ann").url == held.link


def test_an_admins_new_name_for_the_account_leaves_the_guests_result_alone_unless_that_was_reported(held, as_player):
    held.play_a_hole(Guest=3, Bob=2, Ann=1)
    guest_signs_in(held, as_player)
    naming.rename_as_admin(held.players["Ann"], "Annie")
    assert held.rows("name") == [("Guest",), ("Bob",), ("Annie",)]
    report(Player.objects.get(name="Guest"))
    naming.rename_as_admin(held.players["Ann"], "Anna")
    assert held.rows("name") == [("Anna (2)",), ("Bob",), ("Anna",)]


def test_before_the_first_hole_the_two_become_one(held, as_player):
    assert guest_signs_in(held, as_player)[1] == ""
    assert held.rows("name") == [("Ann",), ("Bob",)]


@pytest.mark.parametrize("duplicate", ["Guest", "Ann"])
@pytest.mark.parametrize("signs_in_first", [True, False])
def test_the_removal_of_a_duplicate_does_not_follow_the_player(held, as_player, duplicate, signs_in_first):
    held.deal()
    entrants.remove(held.tournament, held.players[duplicate].id)
    held.play(**{"Ann" if duplicate == "Guest" else "Guest": 1})
    if not signs_in_first:
        held.run_out_the_clock()
    client, _ = guest_signs_in(held, as_player)
    held.run_out_the_clock()
    assert held.season() == [("Ann", 2, 1), ("Bob", 1, 0)]
    held.hold_again()
    assert client.post(f"{held.link}join/").status_code == 302
    assert held.rows("name") == [("Ann",)]


def test_a_removed_guest_who_signs_in_to_a_new_account_is_still_removed(time, as_player):
    held = Held(time, ["Guest", "Bob"])
    entrants.remove(held.tournament, held.players["Guest"].id)
    account("Ann")
    assert guest_signs_in(held, as_player)[0].post(f"{held.link}join/").status_code == 409


def test_the_entry_that_stayed_with_the_guest_can_be_removed_and_let_in_again(held, as_player):
    held.deal()
    guest_signs_in(held, as_player)
    entrants.remove(held.tournament, held.players["Guest"].id)
    organiser = as_player(held.organiser)
    (removed,) = organiser.get(held.link).context["removed"]
    organiser.post(f"{held.link}let-in/", {"player": removed.player_id})
    assert held.rows("name") == [("Ann",), ("Guest",), ("Bob",)]
