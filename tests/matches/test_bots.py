"""Bots in a race."""

import json
import re

import pytest

from games.core.protocol.outbound import encode
from games.core.protocol.pictures import picture, state
from games.core.protocol.refusals import Refused
from games.core.rules.story import runs
from games.core.solver.bots import Level
from games.matches import bots, lobby
from games.matches.changes import catch_up
from games.matches.opening import create_match
from games.matches.tables import read_table
from games.matches.terms import Terms
from games.models import Match, Rating
from games.play.clubs.rematch import rematch
from tests.support.deals import CLEAR, DEAL
from tests.support.forms import words_of
from tests.support.matches import account, arrive, at_once, begin, move, seated, stop, work_for_bots


def against_a_bot(time, **terms):
    match, ann = seated(["Ann"], seats=2, **terms)
    bots.seat_a_bot(match.id, ann.id, Level.REGULAR)
    work_for_bots()
    begin(time, match, [ann])
    return match, ann


def shown(match, time):
    table = read_table(match.id).at(time.now)
    return json.loads(encode(state(picture(table, 0, 0, time.now)), time.now))


def test_a_bots_line_is_revealed_by_the_clock(db, time):
    match, _ = against_a_bot(time)
    assert shown(match, time)["seats"][1].items() >= {"bot": True, "moves": "", "left": 35, "done": False}.items()
    line = read_table(match.id).seats[1].hand.moves
    time.skip(20)
    assert "" < shown(match, time)["seats"][1]["moves"] < line
    assert shown(match, time)["stock"] == []


def test_nobody_waits_for_a_bot_to_finish(db, time):
    match, ann = against_a_bot(time)
    line = read_table(match.id).seats[1].hand.moves
    time.skip(20)
    stop(match, ann)
    assert shown(match, time)["kind"] == "bots"
    assert shown(match, time)["seats"][1]["moves"] == line


def test_a_race_against_a_bot_is_not_rated(db, time):
    match, ann = against_a_bot(time)
    stop(match, ann)
    assert not Rating.objects.exists()


def test_a_bot_accepts_a_rematch(db, time):
    match, ann = against_a_bot(time)
    stop(match, ann)
    again = Match.objects.get(code=rematch(match.id, ann.id))
    work_for_bots()
    assert arrive(again).has_begun


def test_a_bot_that_has_finished_starts_no_idle_minute(db, time):
    match, _ = against_a_bot(time)
    time.skip(500)
    assert catch_up(match.id).finished_at is None


def test_the_clock_cuts_a_bots_line_short(db, time):
    hurried, _ = against_a_bot(time, seconds=10)
    hand = read_table(hurried.id).seats[1].hand
    assert hand.ending == "time"
    assert hand.times[-1] < 10_000


def test_a_race_waits_for_a_bot_whose_process_died_to_be_taken_up_by_another(db, time):
    match, ann = seated(["Ann"], seats=3)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    assert bots.claim()
    assert bots.claim() is None
    with pytest.raises(Refused, match="Rookie is not ready"):
        lobby.start(match.id, ann.id)
    time.skip(10)
    work_for_bots()
    lobby.start(match.id, ann.id)
    assert read_table(match.id).has_begun


def test_no_bot_sits_in_a_rated_race(db, time):
    match, ann, _ = seated([account("Ann"), account("Bob")], seats=3, rated=True)
    with pytest.raises(Refused, match="for people alone"):
        bots.seat_a_bot(match.id, ann.id, Level.PRO)


def test_only_the_host_seats_a_bot(db, time):
    match, _, bob = seated([account("Ann"), account("Bob")], seats=3, rated=True)
    with pytest.raises(Refused, match="Only the host"):
        bots.seat_a_bot(match.id, bob.id, Level.PRO)


def lobby_with(host, *levels):
    return create_match(Terms(seats=1 + len(levels), deal=DEAL), host, *map(bots.bot, levels))


def test_a_lobby_that_somebody_has_open_gets_its_bot_first(db, time):
    lobby_with(account("Eve"), Level.PRO)
    time.skip(1)
    arrive(lobby_with(account("Ann"), Level.ROOKIE))
    assert bots.claim().level is Level.ROOKIE


def test_lobbies_take_turns_for_their_bots(db, time):
    lobby_with(account("Eve"), *[Level.PRO] * 7)
    time.skip(1)
    lobby_with(account("Ann"), Level.ROOKIE)
    assert [bots.claim().level for _ in range(2)] == [Level.PRO, Level.ROOKIE]


def test_those_who_ask_at_once_for_an_exhibition_get_the_same_one(transactional_db):
    assert len({match.id for match in at_once(*[bots.exhibition] * 4)}) == 1


def against_twins(level, count, **terms):
    match, ann = seated(["Ann"], seats=1 + count, **terms)
    for _ in range(count):
        bots.seat_a_bot(match.id, ann.id, level)
    work_for_bots()
    return match, ann


@pytest.mark.parametrize(("level", "count", "deals"), [(Level.REGULAR, 3, 10), (Level.ROOKIE, 7, 2)])
def test_no_two_bots_of_one_level_have_the_same_runs_or_pace(db, level, count, deals):
    for deal in range(1, deals + 1):
        match, _ = against_twins(level, count, deal=deal)
        hands = [seat.hand for seat in read_table(match.id).seats if seat.bot]
        assert len({tuple(runs(hand.moves)) for hand in hands}) == count, deal
        assert len({hand.times for hand in hands}) == count


def test_a_bot_waits_for_the_line_of_its_twin(db):
    match, ann = seated(["Ann"], seats=3)
    for _ in range(2):
        bots.seat_a_bot(match.id, ann.id, Level.REGULAR)
    first = bots.claim()
    assert bots.claim() is None
    bots.record(first.hand_id, "2d", (1000, 2000))
    assert bots.claim().twins == ("2d",)


def test_bots_of_one_level_are_numbered_from_one_at_the_table_and_in_a_list(db, time, client):
    match, ann = against_twins(Level.REGULAR, 3)
    names = ["Regular 1", "Regular 2", "Regular 3"]
    assert [seat.name for seat in read_table(match.id).seats] == ["Ann", *names]
    begin(time, match, [ann])
    stop(match, ann)
    assert sorted(set(re.findall(r">(Regular[^<]*)<", client.get("/watch/").text))) == names


def test_a_bot_that_was_beaten_on_a_secret_deal_is_a_trophy(db, time, as_player):
    match, ann = seated(["Ann"], seats=2, deal=None, private=True)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    work_for_bots()
    begin(time, match, [ann])
    move(match, ann, match.holes.get().best_line)
    assert "Beat Rookie" in words_of(as_player(ann).get("/me/"))


def test_a_bot_that_was_beaten_on_a_chosen_deal_is_no_trophy(db, time, as_player):
    match, ann = against_a_bot(time)
    move(match, ann, CLEAR)
    assert as_player(ann).get(f"/m/{match.code}/result/").context["summary"].has_viewer_won
    assert as_player(ann).get("/me/").context["trophies"].bots == []
