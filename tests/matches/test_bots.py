"""Bots, the stock of deals, and help in practice."""

import json
import time as real_time

import pytest

from games.jobs import Busy
from games.jobs.queue import JobQueue
from games.matches import bots, deals, lobby
from games.matches.changes import catch_up
from games.matches.help import take_help
from games.matches.rematch import rematch
from games.matches.tables import read_table
from games.models import Hand, Match, Rating, StockedDeal
from games.protocol.outbound import encode
from games.protocol.pictures import picture, state
from games.protocol.refusals import Refused
from games.rules.rule import Rule
from games.solver.bots import Level
from games.solver.dealer import Quality, solved
from tests.support.matches import account, arrive, at_once, begin, move, racing, seated, stop, work_for_bots
from tests.support.programs import eventually


def against_a_bot(time, **terms):
    match, ann = seated(["Ann"], seats=2, **terms)
    bots.seat_a_bot(match.id, ann.id, Level.REGULAR)
    work_for_bots()
    begin(time, match, [ann])
    return match, ann


def shown(match, time):
    table = read_table(match.id).at(time.now)
    return json.loads(encode(state(picture(table, 0, 0, time.now)), time.now))


def test_a_bots_line_is_revealed_by_the_clock_and_nobody_waits_for_it(db, time):
    match, ann = against_a_bot(time)
    line = read_table(match.id).seats[1].hand.moves
    assert shown(match, time)["seats"][1].items() >= {"bot": True, "moves": "", "left": 35, "done": False}.items()
    time.skip(20)
    assert "" < shown(match, time)["seats"][1]["moves"] < line
    assert shown(match, time)["stock"] == []
    stop(match, ann)
    assert (shown(match, time)["kind"], shown(match, time)["seats"][1]["moves"]) == ("bots", line)
    assert not Rating.objects.exists()

    again = Match.objects.get(code=rematch(match.id, ann.id))
    work_for_bots()
    assert arrive(again).has_begun


def test_a_bot_that_has_finished_starts_no_idle_minute_and_the_clock_cuts_it_short(db, time):
    match, _ = against_a_bot(time)
    time.skip(500)
    assert catch_up(match.id).finished_at is None
    hurried, _ = against_a_bot(time, seconds=10)
    hand = read_table(hurried.id).seats[1].hand
    assert (hand.ending, hand.times[-1] < 10_000) == ("time", True)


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


def test_no_bot_sits_in_a_rated_race_or_at_a_guests_word(db, time):
    match, ann, bob = seated([account("Ann"), account("Bob")], seats=3, rated=True)
    for player, reason in ((ann, "for people alone"), (bob, "Only the host")):
        with pytest.raises(Refused, match=reason):
            bots.seat_a_bot(match.id, player.id, Level.PRO)


def test_a_stocked_deal_goes_to_one_match_and_a_cold_start_has_a_winnable_one(transactional_db):
    deals.stock(Rule.STANDARD, Quality.FRIENDLY, solved(2423, Rule.STANDARD))
    taken = [deal for (deal,) in at_once(*[lambda: deals.secret(Rule.STANDARD, Quality.FRIENDLY)] * 4)]
    assert [deal.number for deal in taken].count(2423) == 1
    assert all(deal.best <= 0 for deal in taken)
    assert not StockedDeal.objects.exists()


def test_a_hint_takes_a_hand_off_the_record_and_a_race_has_none(db, time):
    (helped, ann), (unaided, bob) = racing(time, ["Ann"], deal=None), racing(time, ["Bob"], deal=None)
    take_help(helped.id, ann.id, 1)
    stop(helped, ann)
    move(unaided, bob, "d")
    stop(unaided, bob)
    assert list(Hand.objects.order_by("id").values_list("on_record", flat=True)) == [False, True]
    race, cy, _ = racing(time)
    with pytest.raises(Refused, match="practice alone"):
        take_help(race.id, cy.id, 1)


def test_a_lane_refuses_work_past_its_backlog_and_outlives_its_worker():
    lane = JobQueue(niceness=0, backlog=1)
    slow = lane.submit(real_time.sleep, 60)
    with pytest.raises(Busy):
        lane.submit(abs, -1)
    for worker in lane._pool._processes.values():
        worker.kill()
    assert slow.exception(30)
    eventually(lambda: not lane.waiting)
    assert lane.run(abs, -1) == 1
