"""One who does not wait races a person if there is one, or else a recording or a bot of about their strength."""

import pytest

from games.matches.tables import find_table, read_table
from games.models import Hand, Match, Ticket
from games.people.players.guests import new_guest
from tests.support.matches import arrive, move, racing, stop, work_for_bots


def start(client, **fields):
    client.post("/quick/", fields)
    return find_table(client.post("/quick/start/").url.split("/")[2])


def record_a_hand(time, lost):
    match, ann, bob = racing(time, deal=None)
    time.skip(30)
    move(match, ann, read_table(match.id).hole.best_line)
    stop(match, bob)
    Hand.objects.filter(seat__match=match).update(lost=lost, slips=[])


def with_a_handicap(time, lost):
    cy = new_guest("Cy")
    for _ in range(3):
        match, *players = racing(time, [cy, new_guest("Di")], deal=None, private=True)
        stop(match, *players)
    Hand.objects.filter(seat__player=cy).update(lost=lost, slips=[])
    return cy


def test_a_person_who_is_there_comes_before_any_stand_in(time, as_player):
    record_a_hand(time, lost=6)
    as_player(new_guest("Di")).post("/quick/")
    assert {seat.name for seat in start(as_player(new_guest("Cy"))).seats} == {"Cy", "Di"}


def test_a_newcomer_races_the_rookie_with_no_further_tap(client):
    table = start(client, private="on")
    work_for_bots()
    table = arrive(table)
    assert (table.seats[1].name, table.has_begun, table.private) == ("Rookie", True, True)
    assert not Ticket.objects.exists()


@pytest.mark.parametrize(("handicap", "rival"), [(9, "Rookie"), (2.5, "Regular"), (0.2, "Pro")])
def test_the_bot_is_the_nearest_in_handicap(time, as_player, handicap, rival):
    assert start(as_player(with_a_handicap(time, handicap))).seats[1].name == rival


@pytest.mark.parametrize(("lost", "rival"), [(5, "Ann"), (0, "Rookie")])
def test_a_recording_stands_in_only_if_it_is_of_about_the_players_strength(time, as_player, lost, rival):
    record_a_hand(time, lost)
    seat = start(as_player(new_guest("Cy"))).seats[1]
    assert (seat.name, seat.ghost) == (rival, True)


def test_one_who_is_not_in_the_queue_starts_nothing(client, as_player):
    assert [each.post("/quick/start/").url for each in (client, as_player(new_guest("Cy")))] == ["/", "/"]
    assert not Match.objects.exists()
