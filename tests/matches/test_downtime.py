"""How the heartbeat shows an outage, and what may happen before it has been given back."""

import pytest
from django.db import transaction

from games.live.database import _with_one_retry
from games.matches import presence
from games.matches.changes import catch_up
from games.matches.downtime import Downtime, NotYetResumed, downtime
from games.matches.pausing import RECONNECT_MS
from games.matches.tables import read_table
from games.play.tournaments import holes
from tests.support.addresses import client_of
from tests.support.deals import RUN
from tests.support.held import Held
from tests.support.matches import at_once, move, racing, stop
from tests.support.outages import fall_silent

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.both_databases]


@pytest.fixture(autouse=True)
def serving(time, transactional_db):
    """This process keeps the heartbeat, as a server does."""
    before = dict(vars(downtime))
    downtime.is_watching = True
    downtime.beat()
    yield
    vars(downtime).update(before)


def another_worker():
    worker = Downtime()
    worker.is_watching = True
    return worker


def seconds_left(time, match):
    return (read_table(match.id).hole.ends_at - time.now) / 1000


def is_given_back(time, match):
    """The whole minute is left, and the heartbeat's true age, but no second allowance for reconnecting."""
    return 0 <= seconds_left(time, match) - 60 - RECONNECT_MS / 1000 < 9


def test_a_timer_or_a_page_that_comes_first_gives_the_outage_back_before_it_settles(time):
    match, ann, _ = racing(time, seconds=60)
    fall_silent(time, 600)
    assert client_of(ann).get(match.get_absolute_url()).status_code == 200
    assert catch_up(match.id).finished_at is None
    assert is_given_back(time, match)


def test_a_form_that_comes_first_is_not_refused(time):
    held = Held(time)
    fall_silent(time, 600)
    assert client_of(held.organiser).post(f"{held.link}start/").status_code == 302


def test_nothing_is_decided_under_a_lock_until_the_outage_is_given_back(time):
    match, ann, _ = racing(time, seconds=60)
    held = Held(time, seconds=60)
    held.deal()
    fall_silent(time, 600)
    for decide in (lambda: catch_up(match.id), lambda: move(match, ann, RUN), holes.do_what_is_due):
        with pytest.raises(NotYetResumed), transaction.atomic():
            decide()


def test_a_move_that_waited_through_an_outage_is_stored_after_it(time):
    match, ann, _ = racing(time, seconds=60)
    time.skip(20)
    table, waits = read_table(match.id), [600]

    def wait_and_move():
        if waits:
            fall_silent(time, waits.pop())
        return move(match, ann, RUN, table=table)

    outcome = _with_one_retry(wait_and_move)
    assert outcome.rejection is None
    assert outcome.hand.time_ms <= 20_000


def test_workers_that_come_back_together_give_it_back_once(time, settings):
    settings.REDIS_URL = "redis://several-workers"
    presence.heartbeat("the first")
    match, _, _ = racing(time, seconds=60)
    workers = [another_worker() for _ in range(4)]
    for worker in workers:
        worker.beat()
    revision = read_table(match.id).revision
    fall_silent(time, 600)
    at_once(*(worker.beat for worker in workers))
    assert read_table(match.id).revision == revision + 1
    assert is_given_back(time, match)


def test_a_worker_that_starts_while_another_serves_stops_no_clock(time, settings):
    settings.REDIS_URL = "redis://several-workers"
    match, _, _ = racing(time, seconds=60)
    presence.heartbeat("the first")
    downtime.beat()
    another_worker().beat()
    assert seconds_left(time, match) == 60


def test_a_restart_counts_however_short_it_is(time):
    match, _, _ = racing(time, seconds=60)
    downtime.beat()
    another_worker().beat()
    assert is_given_back(time, match)


def test_a_jump_of_the_games_clock_is_no_outage(time):
    match, ann, _ = racing(time, seconds=60)
    stop(match, ann)
    time.skip(600)
    assert catch_up(match.id).seats[1].hand.ending == "time"


def test_a_move_asks_nothing_of_the_heartbeat(time, django_assert_max_num_queries):
    match, ann, _ = racing(time)
    table = read_table(match.id)
    downtime.beat()
    with django_assert_max_num_queries(4) as queries:
        _with_one_retry(lambda: move(match, ann, RUN, table=table))
    assert not any("heartbeat" in query["sql"] for query in queries.captured_queries)


def test_a_beat_is_one_statement(django_assert_num_queries):
    with transaction.atomic(), django_assert_num_queries(1):
        downtime.beat()
