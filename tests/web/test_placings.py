"""Every list of races, and the replay, says who won and why. The loser never seems to have the better score."""

import re

import pytest

from tests.support.clubs import founded, next_race, play_cards, race_again
from tests.support.forms import words_of
from tests.support.matches import account, begin, racing, stop


@pytest.fixture(params=["/watch/", "/m/{code}/replay/", "/clubs/{club}/races/", "/players/Ann/"])
def shown(request, as_player):
    def words(code, club, viewer):
        return words_of(as_player(viewer).get(request.param.format(code=code, club=club.code)))

    return words


def test_a_win_by_a_head_start_shows_the_scores_that_decided_it(time, shown):
    club, ann, bob = founded(time, [account("Ann"), account("Bob")], head_start=True)
    race_again(time, club, [ann, bob], {ann: 3})
    table = race_again(time, club, [ann, bob], {ann: 1})
    assert "Bob won by 1 1st Bob 35, less a head start of 2 33 2nd Ann 34" in shown(table.code, club, ann)


def test_a_clubs_latest_races_have_the_scores_that_decided_them(time, as_player):
    club, ann, bob = founded(time, head_start=True)
    race_again(time, club, [ann, bob], {ann: 3})
    race_again(time, club, [ann, bob], {ann: 1})
    words = words_of(as_player(ann).get(club.get_absolute_url()))
    assert re.search(r"Bob won by 1 .{8,16} Bob 33 Ann 34 after head starts Ann won by 2", words)


def test_a_win_on_time_shows_the_times(time, shown):
    club, ann, bob = founded(time, [account("Ann"), account("Bob")])
    begin(time, match := next_race(club), [ann, bob])
    for player in (bob, ann):
        time.skip(10)
        play_cards(match, player, 1)
    stop(match, ann, bob)
    words = shown(match.code, club, ann).split("Bob got there first")[1].split()
    assert [words[0:2], words[3:6]] == [["1st", "Bob"], ["34", "2nd", "Ann"]]
    assert "0:" < words[2] < words[6] < "1:"


def test_a_tie_for_second_shares_the_place_and_needs_no_times(time, shown):
    club, ann, *_ = founded(time, [account(name) for name in ("Ann", "Bob", "Cy")])
    assert "Ann won by 1 1st Ann 34 2nd Bob 35 2nd Cy 35" in shown(club.code, club, ann)


def test_a_tie_for_first_has_no_winner(time, shown):
    match, ann, bob = racing(time, [account("Ann"), account("Bob")])
    stop(match, ann, bob)
    assert "First place is shared 1st Ann 35 1st Bob 35" in shown(match.code, match.club, ann)


def test_the_replay_of_a_round_names_no_winner_while_there_are_hands_to_come(time, client):
    match, ann, bob = racing(time, holes=3)
    play_cards(match, ann, 1)
    stop(match, ann, bob)
    assert "won by" not in words_of(client.get(f"/m/{match.code}/replay/"))
