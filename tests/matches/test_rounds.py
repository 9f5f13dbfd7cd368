import pytest

from games.core.solver.bots import Level, play
from games.matches import bots, lobby
from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.matches.ways import PRACTICE, RACES
from games.play.careers.counting import career_of
from games.play.careers.selection import Selection
from tests.support.deals import RUN
from tests.support.matches import begin, move, racing, seated, stop, work_for_bots


def play_the_best(match, player):
    hole = read_table(match.id).hole
    move(match, player, hole.best_line, hole.number)
    return hole.best


def play_a_hole_with_bob_faster(time, match, ann, bob):
    time.skip(5)
    score = play_the_best(match, bob)
    time.skip(1)
    play_the_best(match, ann)
    return score


def play_a_round_with_bob_faster(time):
    match, ann, bob = racing(time, holes=3, deal=None)
    total = 0
    for hole in (1, 2, 3):
        total += play_a_hole_with_bob_faster(time, match, ann, bob)
        if hole < 3:
            begin(time, match, [ann, bob])
    return match, ann, total


def between_holes(time, hole):
    match, ann, bob = racing(time, holes=3, deal=None)
    for _ in range(1, hole):
        play_a_hole_with_bob_faster(time, match, ann, bob)
        begin(time, match, [ann, bob])
    play_a_hole_with_bob_faster(time, match, ann, bob)
    return match, ann


@pytest.mark.parametrize("hole", [1, 2])
def test_nobody_has_a_place_before_the_last_hole(db, time, hole):
    match, _ = between_holes(time, hole)
    assert [seat.place for seat in read_table(match.id).seats] == [None, None]


@pytest.mark.parametrize("hole", [1, 2])
def test_the_next_hole_cannot_be_played_before_it_begins(db, time, hole):
    match, ann = between_holes(time, hole)
    assert move(match, ann, "d", hole + 1).rejection == "not_playing"


def test_equal_totals_go_to_the_faster_over_the_round(db, time):
    match, _, total = play_a_round_with_bob_faster(time)
    assert [(s.total, s.total_ms, s.place) for s in read_table(match.id).seats] == [
        (total, 18_000, 2),
        (total, 15_000, 1),
    ]


def test_each_hole_has_a_new_deal(db, time):
    match, _, _ = play_a_round_with_bob_faster(time)
    assert len(set(match.holes.values_list("deal"))) == 3


def test_a_finished_round_counts_as_a_best_round(db, time):
    _, ann, total = play_a_round_with_bob_faster(time)
    assert career_of(Selection(ann, RACES)).totals.best_rounds[3].figure == total


def test_one_who_drops_out_of_a_hole_scores_the_cards_left(db, time):
    match, ann, _ = racing(time, holes=3)
    stop(match, ann)
    time.skip(60)
    assert catch_up(match.id).seats[1].total == 35


def hole_that_bob_dropped_out_of(time):
    match, ann, bob = racing(time, holes=3)
    stop(match, ann)
    time.skip(60)
    catch_up(match.id)
    lobby.ready(match.id, ann.id)
    return match, bob


def test_the_next_hole_starts_by_itself(db, time):
    match, _ = hole_that_bob_dropped_out_of(time)
    time.skip(16.9)
    assert catch_up(match.id).phase(time.now) == "lobby"
    time.skip(0.1)
    assert catch_up(match.id).hole.starts_at == time.now + 3000


def test_one_who_dropped_out_can_come_back(db, time):
    match, bob = hole_that_bob_dropped_out_of(time)
    time.skip(17)
    catch_up(match.id)
    time.skip(3)
    assert move(match, bob, "d", hole=2).grew


def round_that_everyone_has_left(time, players, seconds, wait):
    match, ann, *others = racing(time, players, holes=9, seconds=seconds, deal=None)
    stop(match, ann, *others)
    for pause in (20, wait + 3):
        time.skip(pause)
        table = catch_up(match.id)
    return table, ann, others


@pytest.mark.parametrize(("players", "seconds", "wait"), [(["Ann", "Bob"], 600, 600), (["Ann"], 0, 24 * 3600)])
def test_a_round_that_everyone_has_left_ends(db, time, players, seconds, wait):
    table, _, _ = round_that_everyone_has_left(time, players, seconds, wait)
    assert table.hole.number == 2
    assert table.finished_at == time.now


@pytest.mark.parametrize(("players", "seconds", "wait"), [(["Ann", "Bob"], 600, 600), (["Ann"], 0, 24 * 3600)])
def test_a_round_that_everyone_has_left_is_nobodys_best(db, time, players, seconds, wait):
    _, ann, others = round_that_everyone_has_left(time, players, seconds, wait)
    counted = career_of(Selection(ann, RACES if others else PRACTICE.scope)).totals
    assert counted.hands == 1
    assert counted.best_rounds == {}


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
    assert table.hole.number == 2
    assert table.seats[1].hand.position.is_over is True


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


def test_the_lower_total_wins_a_round(db, time):
    match, ann, bob = racing(time, holes=3)
    time.skip(590)
    move(match, ann, RUN)
    for hole in (1, 2, 3):
        stop(match, ann, bob, hole=hole)
        if hole < 3:
            begin(time, match, [ann, bob])
    assert [(seat.total, seat.place) for seat in read_table(match.id).seats] == [(97, 1), (105, 2)]
