import pytest

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.outages import stay_down
from tests.support.programs import eventually, is_alive


def test_every_acknowledged_move_survives_kill_9(own_site):
    code, ann, _ = own_site.race(deal=DEAL)
    for moves in range(1, len(RUN) + 1):
        ann.move(RUN[:moves])
    own_site.kill()
    own_site.start()
    state = ann.visitor.connect(code).state
    assert state["you"] == 0
    assert state["phase"] == "racing"
    assert state["seats"][0]["moves"] == RUN


def test_a_race_whose_clock_has_run_out_is_settled_after_a_start_with_nobody_there(own_site):
    """A jump of the site's clock is time in which it served, unlike the time of `stay_down`."""
    _, ann, _ = own_site.race(deal=DEAL, seconds=60)
    ann.move(RUN)
    own_site.kill()
    own_site.skip(61)
    own_site.start()
    query = "SELECT place, total FROM games_seat WHERE place IS NOT NULL ORDER BY number"
    assert eventually(lambda: own_site.query(query)) == [(1, 27), (2, 35)]


def test_a_bots_race_goes_through_a_kill_that_leaves_no_worker_behind(own_site):
    ann = own_site.visitor()
    code = ann.create(bots="on", level="rookie")
    own_site.get_ready([ann.connect(code)])
    workers = own_site.workers()
    own_site.kill()
    assert workers
    eventually(lambda: not any(map(is_alive, workers)))
    own_site.start()
    wire = ann.connect(code)
    own_site.skip(10)
    assert wire.until("seat", seat=1)["moves"]


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_a_restart_in_the_idle_minute_does_not_lose_the_race(own_site, how):
    code, ann, bob = own_site.race(deal=DEAL)
    ann.stop()
    own_site.skip(46)
    getattr(own_site.process, how)()
    own_site.process.wait()
    stay_down(own_site, 600)
    own_site.start()
    answer = bob.visitor.connect(code).move(CLEAR)
    assert (answer["type"], answer["ending"]) == ("ack", "cleared")
    assert answer["time_ms"] < 60_000
    assert own_site.query("SELECT place FROM games_seat ORDER BY number") == [(2,), (1,)]


def test_a_race_goes_on_after_an_upgrade_from_a_release_with_no_heartbeat(own_site):
    code, ann, _ = own_site.race(deal=DEAL, seconds=60)
    ann.move(CLEAR[:5])
    own_site.kill()
    own_site.query("DELETE FROM games_heartbeat")
    own_site.skip(600)
    own_site.start()
    assert ann.visitor.connect(code).move(CLEAR)["type"] == "ack"
