"""The work for a page grows no faster than the races of a bot, or of two friends who always play each other."""

from functools import partial

import pytest
from django.test import Client

from games.core.solver.bots import Level
from games.matches import bots
from games.models import Player
from tests.support.long_history import copy_race, work_of_the_database
from tests.support.matches import account, begin, seated, stop, work_for_bots
from tests.support.turns import new_club, take_a_turn

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

RACES = 100


def race_against_two_rookies(time, player):
    race, _ = seated([player], seats=3, deal=None)
    for _ in range(2):
        bots.seat_a_bot(race.id, player.id, Level.of("rookie"))
    work_for_bots()
    begin(time, race, [player])
    stop(race, player)
    time.skip(600)
    Client().get(race.get_absolute_url())
    return race


def race_by_turns(time, players):
    club, *_ = new_club(players)
    for player in players:
        take_a_turn(time, club, player)
    return club.turns.get().race


def growing_too_fast(time, race, client, paths):
    """Treble the races, and return the pages whose work grows more than fourfold, each with its growth."""

    def read(path):
        assert client.get(path).status_code == 200

    def work_after(more):
        copy_race(race, more)
        time.skip(60)
        for path in paths:
            read(path)  # This fills the cache of the totals.
        return {path: work_of_the_database(partial(read, path)) for path in paths}

    few, many = work_after(RACES), work_after(2 * RACES)
    return {path: many[path] / few[path] for path in paths if many[path] > 4 * few[path]}


def test_a_bots_profile_and_its_record_against_a_player(time, as_player):
    race = race_against_two_rookies(time, ann := account("Ann"))
    rookie = race.seats.filter(ghost=True).first().player
    paths = [
        "/players/rookie/",
        "/players/rookie/?page=4",
        "/players/rookie/figures.json",
        f"/players/rookie/against/{ann.id}/",
        f"/players/ann/against/{rookie.id}/",
        "/players/ann/",
        "/",
    ]
    assert growing_too_fast(time, race, as_player(ann), paths) == {}


def test_the_record_against_a_friend(time, as_player):
    race = race_by_turns(time, [ann := account("Ann"), bob := account("Bob")])
    paths = [f"/me/against/{bob.id}/", "/players/ann/", "/players/bob/", "/", "/clubs/", race.club.get_absolute_url()]
    assert growing_too_fast(time, race, as_player(ann), paths) == {}


def test_the_hosts_overview(time, as_player):
    race = race_by_turns(time, [account("Ann"), account("Bob")])
    host = as_player(Player.objects.create_superuser("Host"))
    assert growing_too_fast(time, race, host, ["/admin/overview/"]) == {}


def test_a_profile_costs_no_more_on_a_site_where_others_have_played_a_lot(time, client):
    race_against_two_rookies(time, account("Ann"))
    others = race_by_turns(time, [account("Bob"), account("Cy")])

    def work_after(more):
        copy_race(others, more)
        return work_of_the_database(lambda: client.get("/players/ann/"))

    assert work_after(RACES) * 1.5 > work_after(9 * RACES)
