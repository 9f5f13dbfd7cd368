import pytest

from games.features.profiles.queries.figures import Selection, figures
from games.matches import bots, lobby
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.solver.bots import Level, play
from games.ways import PRACTICE, RACES
from tests.support.deals import RUN
from tests.support.matches import begin, move, racing, seated, stop, work_for_bots


def play_the_best(match, player):
    hole = read_table(match.id).hole
    move(match, player, hole.best_line, hole.number)
    return hole.best


def test_the_lowest_total_wins_and_each_hole_has_a_new_deal(db, time):
    match, ann, bob = racing(time, holes=3, deal=None)
    total = 0
    for hole in (1, 2, 3):
        time.skip(5)
        total += play_the_best(match, bob)
        time.skip(1)
        play_the_best(match, ann)
        if hole < 3:
            assert [seat.place for seat in read_table(match.id).seats] == [None, None]
            assert move(match, ann, "d", hole + 1).rejection == "not_playing"
            begin(time, match, [ann, bob])
    assert [(s.total, s.total_ms, s.place) for s in read_table(match.id).seats] == [
        (total, 18_000, 2),
        (total, 15_000, 1),
    ]
    assert len(set(match.holes.values_list("deal"))) == 3
    assert figures(Selection(ann, RACES)).best_rounds == {3: total}


def test_the_next_hole_starts_by_itself_and_one_who_dropped_out_can_come_back(db, time):
    match, ann, bob = racing(time, holes=3)
    stop(match, ann)
    time.skip(60)
    assert catch_up(match.id).seats[1].total == 35
    lobby.ready(match.id, ann.id)
    time.skip(16.9)
    assert catch_up(match.id).phase(time.now) == "lobby"
    time.skip(0.1)
    assert catch_up(match.id).hole.starts_at == time.now + 3000
    time.skip(3)
    assert move(match, bob, "d", hole=2).grew


@pytest.mark.parametrize(("players", "seconds", "wait"), [(["Ann", "Bob"], 600, 600), (["Ann"], 0, 24 * 3600)])
def test_a_round_that_everyone_has_left_ends_and_is_nobodys_best(db, time, players, seconds, wait):
    match, ann, *others = racing(time, players, holes=9, seconds=seconds, deal=None)
    stop(match, ann, *others)
    for pause in (20, wait + 3):
        time.skip(pause)
        table = catch_up(match.id)
    assert (table.hole.number, table.finished_at) == (2, time.now)
    counted = figures(Selection(ann, RACES if others else PRACTICE.scope))
    assert (counted.hands, counted.best_rounds) == (1, {})


def test_a_round_waits_for_a_bots_next_line(db, time):
    match, ann = seated(["Ann"], seats=2, holes=3)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    task = bots.claim()
    bots.record(task.hand_id, *play(*task))
    begin(time, match, [ann])
    stop(match, ann)
    time.skip(30)
    assert catch_up(match.id).hole.number == 1
    work_for_bots()
    table = read_table(match.id)
    assert (table.hole.number, table.seats[1].hand.position.is_over) == (2, True)


def test_a_hole_that_was_sat_out_takes_its_whole_time(db, time):
    match, ann, bob = racing(time, holes=3, seconds=120)
    time.skip(30)
    move(match, ann, RUN)
    stop(match, ann, bob)
    assert [seat.total_ms for seat in read_table(match.id).seats] == [30_000, 120_000]


def test_alone_the_next_hole_follows_a_look_at_the_score(db, time):
    match, ann = racing(time, ["Ann"], holes=3, seconds=0)
    stop(match, ann)
    time.skip(2)
    table = catch_up(match.id)
    assert table.hole.number == 2
    assert table.phase(time.now) == "racing"
