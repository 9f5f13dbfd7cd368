"""Someone else's profile has a way to play them, by which a stranger cannot pester them."""

import pytest

from games.core.rules.rule import Rule
from games.lifecycle.naming import set_flag
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Knock, Match, Member, Notification
from tests.support import players
from tests.support.forms import words_of
from tests.support.matches import account, begin, finish_the_daily, move, racing, stop
from tests.support.turns import new_club

pytestmark = pytest.mark.django_db


def play_out(time, player, *, best, **terms):
    match, _ = racing(time, [player], deal=None, **terms)
    table = read_table(match.id)
    poor = players.hand_with(table.seats[0].hand.position, players.stops_after_two)
    move(match, player, table.hole.best_line if best else poor)
    time.skip(60)
    return match


def race_ann(client):
    answer = client.post("/players/ann/race/")
    return Match.objects.get(code=answer.url.split("/")[2]) if answer.status_code == 302 else answer


def test_a_first_visitor_races_the_best_public_hand_and_then_the_next_best(time, client):
    poor = play_out(time, ann := account("Ann"), best=False, seconds=0)
    best = play_out(time, ann, best=True, rule=Rule.WRAP)
    play_out(time, ann, best=True, private=True)
    finish_the_daily(ann, best=True)
    assert "Race their best hand" in client.get("/players/ann/").text
    for recorded in (best, poor):
        race = race_ann(client)
        assert (race.rule, race.seconds, race.holes.get().deal) == (
            recorded.rule,
            recorded.seconds,
            recorded.holes.get().deal,
        )
        assert race.seats.get(ghost=True).hands.get().moves == recorded.seats.get().hands.get().moves
    assert "no recorded hand that is new to you" in race_ann(client).text


def test_the_player_who_is_raced_never_hears_of_it(time, as_player):
    play_out(time, ann := account("Ann"), best=True)

    def seen_by_ann():
        pages = [words_of(as_player(ann).get(path)) for path in ("/players/ann/", "/clubs/", "/")]
        return pages, [model.objects.count() for model in (Knock, Member, Notification)]

    before, stranger = seen_by_ann(), account("Stranger")
    race = race_ann(as_player(stranger))
    begin(time, race, [stranger])
    stop(race, stranger)
    assert Match.objects.get(id=race.id).finished_at
    assert seen_by_ann() == before


def test_a_flagged_name_is_nobodys_ghost(time, client):
    play_out(time, ann := account("Ann"), best=True)
    set_flag(ann, is_flagged=True)
    assert "Race their best hand" not in client.get("/players/ann/").text
    assert "no recorded hand" in race_ann(client).text


def test_only_a_club_mate_can_ask_for_a_race_or_a_turn(time, as_player):
    club, ann, bob = new_club([account("Ann"), account("Bob")])
    racing(time, [ann, stranger := account("Stranger")], deal=None)
    Member.objects.filter(player=stranger).update(status=Member.Status.LEFT)
    assert "Race live" not in as_player(stranger).get("/players/ann/").text
    assert club.code not in as_player(stranger).get("/players/ann/").text
    page = as_player(bob).get("/players/ann/")
    assert page.context["shared_club"] == club
    assert f'formaction="/m/{club.code}/join/"' in page.text
    assert "Play by turns" in page.text


def test_a_hand_whose_replay_anyone_can_study_counts_in_no_figure_of_one_who_races_it(time, client):
    play_out(time, account("Ann"), best=True)
    race = race_ann(client)
    begin(time, race, [eve := race.seats.get(ghost=False).player])
    move(race, eve, race.holes.get().best_line)
    time.skip(600)
    catch_up(race.id)
    assert race.seats.get(ghost=False).hands.values_list("ending", "on_record", "is_measured").get() == (
        "cleared",
        False,
        False,
    )


def test_a_hand_that_was_dropped_is_not_offered(time, client):
    match, _ = racing(time, [ann := account("Ann")], deal=None)
    stop(match, ann)
    assert "Race their best hand" not in client.get("/players/ann/").text
