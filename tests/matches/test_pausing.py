"""What an outage leaves of each deadline, and of a hand's time."""

import pytest

from games.core.protocol.deadlines import next_hole_at
from games.core.protocol.refusals import Refused
from games.core.protocol.sight import sight
from games.core.solver.bots import Level
from games.matches import bots, lobby, moves
from games.matches.changes import catch_up
from games.matches.pausing import RECONNECT_MS, pause
from games.matches.tables import read_table
from games.models import Ticket, Tournament
from games.people.players.guests import new_guest
from games.play.quick import pairing
from games.play.tournaments import holes, pace
from games.play.tournaments.reading import read_field
from tests.support.deals import CLEAR, RUN
from tests.support.held import Held
from tests.support.matches import arrive, begin, move, racing, seated, stop, work_for_bots

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]

RECONNECT = RECONNECT_MS / 1000
HOUR = 3600


def outage(time, seconds):
    since = time.now
    time.skip(seconds)
    pause(since)


def endings(match):
    return [seat.hand.ending for seat in catch_up(match.id).seats]


def test_moves_made_in_a_restart_count_though_the_idle_minute_would_have_ended(time):
    match, ann, bob = racing(time)
    stop(match, ann)
    time.skip(46)
    outage(time, 17)
    time.skip(3)
    assert move(match, bob, CLEAR).rejection is None
    table = read_table(match.id)
    assert [seat.place for seat in table.seats] == [2, 1]
    assert table.seats[1].hand.time_ms == 46_000


@pytest.mark.parametrize(("seconds", "ending"), [(60, "time"), (600, "idle")])
def test_a_hand_has_just_the_time_that_it_had_left(time, seconds, ending):
    match, ann, _ = racing(time, seconds=seconds)
    stop(match, ann)
    time.skip(55)
    outage(time, HOUR)
    time.skip(RECONNECT + 4.999)
    assert endings(match) == ["stopped", None]
    time.skip(0.001)
    assert endings(match) == ["stopped", ending]


def test_a_second_outage_before_the_clocks_run_again_gives_no_time_twice(time):
    match, _, _ = racing(time, seconds=60)
    time.skip(55)
    outage(time, 20)
    time.skip(2)
    outage(time, 20)
    assert read_table(match.id).hole.ends_at == time.now + RECONNECT_MS + 5000


def test_a_race_that_began_just_after_one_outage_is_given_all_of_the_next(time):
    earlier, ann, _ = racing(time, seconds=60)
    outage(time, 20)
    move(earlier, ann, RUN)
    match, _, _ = racing(time, seconds=60)
    time.skip(1)
    outage(time, 20)
    assert read_table(match.id).hole.ends_at == time.now + RECONNECT_MS + 59_000


def test_a_tie_is_not_settled_by_who_reconnects_first(time):
    match, ann, bob = racing(time)
    time.skip(30)
    outage(time, 17)
    move(match, ann, CLEAR)
    time.skip(3)
    move(match, bob, CLEAR)
    assert [seat.place for seat in read_table(match.id).seats] == [1, 1]


def test_a_move_after_the_last_heartbeat_stays_ahead_of_one_made_in_the_outage(time):
    match, ann, bob = racing(time)
    last_heartbeat = time.now + 30_000
    time.skip(31.5)
    move(match, ann, CLEAR)
    time.skip(17)
    pause(last_heartbeat)
    move(match, bob, CLEAR)
    assert [(seat.place, seat.hand.time_ms) for seat in read_table(match.id).seats] == [(1, 31_500), (2, 31_501)]


def test_a_hand_that_is_stopped_while_the_clock_stands_still_leaves_its_rival_a_whole_minute(time):
    match, ann, _ = racing(time)
    time.skip(5)
    outage(time, 17)
    stop(match, ann)
    time.skip(RECONNECT + 59)
    assert endings(match) == ["stopped", None]


def test_cards_that_were_just_dealt_stay_dealt(time):
    match, ann, _ = racing(time)
    time.skip(1)
    outage(time, 17)
    table = read_table(match.id)
    assert table.phase(time.now) == "racing"
    assert sight(table, 0, time.now).columns
    assert move(match, ann, RUN).rejection is None


def test_a_countdown_goes_on_from_where_it_was(time):
    match, _, _ = racing(time)
    time.skip(-2)
    outage(time, HOUR)
    table = read_table(match.id)
    assert table.phase(time.now) == "countdown"
    assert table.hole.starts_at == time.now + RECONNECT_MS + 2000


def test_a_break_goes_on_from_where_it_was(time):
    match, ann, bob = racing(time, holes=3)
    stop(match, ann, bob)
    time.skip(15)
    outage(time, HOUR)
    table = catch_up(match.id)
    assert (table.hole.number, next_hole_at(table)) == (1, time.now + RECONNECT_MS + 5000)


def test_a_bot_stands_still_until_the_clock_runs_again(time):
    match, ann = seated(["Ann"], seats=2)
    bots.seat_a_bot(match.id, ann.id, Level.ROOKIE)
    work_for_bots()
    begin(time, match, [ann])
    whole = read_table(match.id).seats[1].hand
    time.skip(whole.times[4] / 1000)
    outage(time, HOUR)
    table = read_table(match.id)
    shown = [table.at(time.now + ms).seats[1].hand for ms in (0, RECONNECT_MS)]
    assert [(hand.moves, hand.done) for hand in shown] == [(whole.moves[:5], False)] * 2
    assert table.at(time.now + RECONNECT_MS + whole.times[-1] - whole.times[4]).seats[1].hand.done


def test_with_no_clock_nobody_can_go_on_without_a_rival_who_is_reconnecting(time):
    match, ann, _ = racing(time, seconds=0)
    stop(match, ann)
    time.skip(90)
    outage(time, 17)
    with pytest.raises(Refused):
        moves.end_wait(match.id, ann.id, 1)
    time.skip(RECONNECT)
    moves.end_wait(match.id, ann.id, 1)
    assert endings(match) == ["stopped", "idle"]


def test_a_hand_with_no_clock_expires_by_the_calendar(time):
    match, _, bob = racing(time, seconds=0)
    outage(time, 20 * HOUR)
    time.skip(HOUR)
    move(match, bob, RUN)
    time.skip(3 * HOUR - 1)
    assert endings(match) == [None, None]
    time.skip(1)
    assert endings(match) == ["expired", None]
    time.skip(21 * HOUR - 1)
    assert endings(match) == ["expired", None]


def test_a_finished_race_and_a_lobby_are_left_alone(time):
    done, ann, bob = racing(time)
    stop(done, ann, bob)
    waiting, _, _ = seated(["Cy", "Di"])
    before = [read_table(match.id) for match in (done, waiting)]
    outage(time, HOUR)
    assert [read_table(match.id) for match in (done, waiting)] == before


def test_with_no_heartbeat_to_go_by_the_clocks_go_on_from_the_last_move(time):
    match, ann, _ = racing(time, seconds=60)
    time.skip(20)
    move(match, ann, RUN)
    time.skip(HOUR)
    pause(since=None)
    assert read_table(match.id).hole.ends_at == time.now + RECONNECT_MS + 39_999


def test_a_pair_from_the_queue_stays_a_pair(time):
    ann, bob = new_guest("Ann"), new_guest("Bob")
    for player in (ann, bob):
        pairing.enter(player)
    match = pairing.ask(ann).match
    outage(time, 60)
    assert pairing.ask(ann).match == match
    arrive(match)
    for player in (ann, bob):
        lobby.ready(match.id, player.id)
    assert read_table(match.id).has_begun
    assert Ticket.objects.filter(match=match).count() == 2


def field_of(held):
    holes.do_what_is_due()
    return read_field(held.tournament.contest_id)


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_tournaments_hole_has_just_the_time_that_it_had_left(time, is_cut_short):
    held = Held(time, seconds=60)
    held.deal()
    if is_cut_short:
        holes.cut_short(held.tournament)
    time.now = field_of(held).ends_at - 5000
    outage(time, HOUR)
    time.skip(RECONNECT + 4.999)
    held.play(Ann=1)
    assert field_of(held).is_open
    time.skip(0.001)
    field = field_of(held)
    assert not field.is_open
    assert field.entrants[0].total == (34, 14_999 if is_cut_short else 59_999)


def test_a_tournaments_hole_that_had_just_begun_does_not_count_down_again(time):
    held = Held(time)
    held.deal()
    time.skip(2)
    outage(time, 17)
    assert field_of(held).phase(time.now) == "racing"


def test_a_tournaments_break_goes_on_from_where_it_was(time):
    held = Held(time)
    pace.set_pace(held.tournament, is_automatic=True)
    held.play_a_hole()
    time.skip(20)
    outage(time, HOUR)
    field = field_of(held)
    assert (field.hole, field.starts_at) == (1, time.now + RECONNECT_MS + 10_000)


def test_an_organiser_cannot_go_on_without_entrants_who_are_reconnecting(time):
    held = Held(time)
    held.deal()
    time.skip(30)
    outage(time, 17)
    with pytest.raises(Refused):
        holes.end_the_wait(held.tournament)
    time.skip(RECONNECT)
    holes.end_the_wait(held.tournament)
    assert Tournament.objects.get().closed_at == time.now


def test_a_latecomer_keeps_their_own_minute(time):
    held = Held(time)
    held.deal()
    time.skip(100)
    held.enter(new_guest("Di"))
    time.skip(10)
    outage(time, HOUR)
    assert field_of(held).entrants[-1].absent_at == time.now + RECONNECT_MS + 50_000


def test_one_who_enters_between_two_outages_has_the_same_clock_as_the_others(time):
    held = Held(time, seconds=60)
    held.deal()
    time.skip(30)
    outage(time, 20)
    held.enter(new_guest("Di"))
    time.skip(2)
    outage(time, 20)
    ends = {read_table(entrant.match_id).hole.ends_at for entrant in field_of(held).entrants}
    assert ends == {field_of(held).ends_at} == {time.now + RECONNECT_MS + 30_000}
