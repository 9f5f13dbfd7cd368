from tests.support.deals import DEAL, RUN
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


def test_a_race_that_ran_out_while_the_server_was_down_is_settled_with_nobody_there(own_site):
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
