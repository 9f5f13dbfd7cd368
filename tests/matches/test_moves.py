from functools import partial

import pytest

from games.matches.changes import catch_up
from games.matches.tables import read_table
from games.models import Hand, Hole
from tests.support.deals import CLEAR, CLEAR_OF_DEAL_2, RUN, STUCK
from tests.support.matches import at_once, move, racing, stop

pytestmark = pytest.mark.django_db(transaction=True)


def results(match):
    return [(seat.place, seat.total, seat.hand.ending) for seat in read_table(match.id).seats]


def test_equal_scores_go_to_whoever_played_their_last_card_first(time):
    match, ann, bob = racing(time)
    time.skip(5)
    move(match, bob, "27")
    time.skip(1)
    move(match, ann, "27")
    time.skip(1)
    move(match, bob, "27d")
    stop(match, ann, bob)
    assert results(match) == [(2, 33, "stopped"), (1, 33, "stopped")]
    assert list(Hand.objects.order_by("seat").values_list("time_ms", flat=True)) == [6000, 5000]


def test_the_last_card_played_with_the_stock_empty_is_a_clear_once(time):
    match, ann = racing(time, ["Ann"], deal=2)
    move(match, ann, CLEAR_OF_DEAL_2)
    assert move(match, ann, CLEAR_OF_DEAL_2).rejection is None
    assert results(match) == [(1, 0, "cleared")]


def test_a_stuck_hand_ends_by_itself(time):
    match, ann = racing(time, ["Ann"])
    move(match, ann, STUCK)
    assert results(match) == [(1, 34, "stuck")]


def test_a_racer_who_walks_away_holds_up_the_result_for_one_minute(time):
    match, ann, _ = racing(time)
    time.skip(100)
    move(match, ann, CLEAR)
    time.skip(59.999)
    assert catch_up(match.id).finished_at is None
    time.skip(0.001)
    catch_up(match.id)
    assert results(match) == [(1, -4, "cleared"), (2, 35, "idle")]


def test_a_slow_racer_who_keeps_moving_is_never_cut_off(time):
    match, ann, bob = racing(time)
    stop(match, ann)
    for moves in range(1, len(RUN) + 1):
        time.skip(59)
        catch_up(match.id)
        assert move(match, bob, RUN[:moves]).rejection is None


def test_a_process_that_missed_a_rivals_finish_still_keeps_the_idle_rule(time):
    match, ann, bob = racing(time)
    stale = read_table(match.id)
    stop(match, ann)
    time.skip(60)
    assert move(match, bob, "2", table=stale).rejection == "not_playing"


def test_a_move_at_the_time_limit_is_too_late_although_nobody_has_settled(time):
    match, ann, _ = racing(time, seconds=10)
    time.skip(9.999)
    assert move(match, ann, "2").rejection is None
    time.skip(0.001)
    assert move(match, ann, "27").rejection == "not_playing"


def test_of_two_tabs_that_move_at_once_one_wins(time):
    match, ann, _ = racing(time)
    table = read_table(match.id)
    outcomes = at_once(*(partial(move, match, ann, line, table=table) for line in "25d"))
    assert sorted(str(outcome.rejection) for outcome in outcomes) == ["None", "conflict", "conflict"]
    assert {outcome.hand.moves for outcome in outcomes} == {read_table(match.id).seats[0].hand.moves}


def test_racers_who_finish_at_once_get_their_result(time):
    match, *players = racing(time, list("ABCD"))
    at_once(*(partial(move, match, player, CLEAR) for player in players))
    assert results(match) == [(1, -4, "cleared")] * 4


def test_a_hole_is_settled_once_however_many_notice(time):
    match, ann, _ = racing(time, seconds=10)
    move(match, ann, RUN)
    time.skip(3600)
    at_once(*[partial(catch_up, match.id)] * 6)
    settled_at = time.now
    time.skip(1)
    catch_up(match.id)
    assert results(match) == [(1, 27, "time"), (2, 35, "time")]
    assert Hole.objects.get().settled_at == settled_at


def test_a_hand_that_expires_starts_no_idle_minute_for_the_other(db, time):
    match, _, bob = racing(time, seconds=0)
    time.skip(600)
    move(match, bob, "d")
    time.skip(25 * 3600)
    assert [seat.hand.ending for seat in catch_up(match.id).seats] == ["expired", "expired"]
