"""A club with too many races for a reader to add up is counted by the sweep, and ends with the same figures."""

import pytest

from games.lifecycle import steps
from games.matches import recounting
from games.models import Turn
from games.people.members import standings
from games.play.clubs import admission
from tests.support.addresses import download
from tests.support.clubs import by_name, founded, next_race, race_again, recount_the_clubs
from tests.support.long_history import copy_race, work_of_the_database
from tests.support.matches import account
from tests.support.turns import standings as exact_standings
from tests.support.turns import sweep, take_a_turn

pytestmark = pytest.mark.django_db

BEING_COUNTED = "We are adding up the score again."


@pytest.fixture(autouse=True)
def _few_races_at_once(monkeypatch):
    monkeypatch.setattr(standings, "AT_ONCE", 3)


def with_a_backlog(time, players=("Ann", "Bob"), races=10):
    """Return a club in which the first player has won so many races, none of which has been added up."""
    club, *players = founded(time, players)
    copy_race(club.matches.get(), races - 1)
    return club, *players


def shown(client, club):
    page = client.get(club.get_absolute_url())
    return [line.wins for line in page.context["standings"]], BEING_COUNTED in page.text


def test_the_page_says_that_it_is_being_counted_until_the_sweep_has_done_so(time, as_player):
    club, ann, _ = with_a_backlog(time)
    assert shown(as_player(ann), club) == ([0, 0], True)
    recount_the_clubs()
    assert shown(as_player(ann), club) == ([10, 0], False)
    assert recounting.recounts_due() == []


def test_a_few_races_are_added_by_their_reader(time, as_player):
    club, ann, _ = with_a_backlog(time, races=3)
    assert shown(as_player(ann), club) == ([3, 0], False)


@pytest.mark.parametrize("page", ["", "members/", "races/"])
def test_a_first_load_costs_the_database_no_more_for_more_races(time, as_player, page):
    def work(races):
        club, ann, _ = with_a_backlog(time, races=races)
        client = as_player(ann)
        return work_of_the_database(lambda: client.get(club.get_absolute_url() + page))

    few = work(200)
    assert work(1000) < 2 * few


def test_a_download_waits_for_the_exact_figures(time, as_player):
    club, ann, _ = with_a_backlog(time)
    assert exact_standings(as_player(ann), club) == {"Ann": (10, 10), "Bob": (0, 10)}
    _, cy, _ = with_a_backlog(time, ["Cy", "Di"])
    assert download(as_player(cy))["clubs"][0]["wins"] == 10


def test_a_race_that_ends_during_a_recount_is_counted_once(time, as_player):
    club, ann, bob = with_a_backlog(time)
    shown(as_player(ann), club)
    (recount,) = recounting.recounts_due()
    while recount.go_on():
        pass
    race_again(time, club, [ann, bob], {bob: 1})
    recounting.finish(recount)
    assert shown(as_player(ann), club) == ([10, 1], False)


def test_a_recount_is_void_if_results_change_hands_while_it_is_made(time, as_player):
    club, ann, _ = with_a_backlog(time)
    anna = account("Anna")
    admission.join_by_invitation(club, anna)
    (stale,) = recounting.recounts_due()
    while stale.go_on():
        pass
    steps.merge(ann, anna)
    recounting.finish(stale)
    assert shown(as_player(anna), club) == ([0, 0], True)
    recount_the_clubs()
    assert shown(as_player(anna), club) == ([10, 0], False)


def test_the_lobby_gets_the_new_figures(time):
    club, _, _ = with_a_backlog(time)
    lobby = next_race(club)
    recount_the_clubs()
    assert by_name(lobby, "wins") == {"Ann": 10, "Bob": 0}


def test_a_turn_closes_only_after_the_recount_that_settles_its_head_starts(time):
    club, *players = with_a_backlog(time)
    for player in players:
        take_a_turn(time, club, player)
    assert Turn.objects.get().is_open
    recount_the_clubs()
    sweep()
    assert not Turn.objects.get().is_open


def test_a_club_that_is_deleted_during_its_recount_is_passed_over(time):
    club, _, _ = with_a_backlog(time)
    standings.ask_for_recounts([club.id])
    (recount,) = recounting.recounts_due()
    recount.go_on()
    club.matches.all().delete()
    club.delete()
    recounting.finish(recount)
    assert recounting.recounts_due() == []
