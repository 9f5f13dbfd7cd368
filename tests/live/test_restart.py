import sqlite3
from contextlib import closing

from tests.support.deals import DEAL, RUN
from tests.support.programs import eventually


def test_every_acknowledged_move_survives_kill_9(own_site):
    code, ann, _ = own_site.race(deal=DEAL)
    for moves in range(1, len(RUN) + 1):
        ann.move(RUN[:moves])
    own_site.kill()
    own_site.start()
    state = ann.visitor.connect(code).state
    assert (state["you"], state["phase"], state["seats"][0]["moves"]) == (0, "racing", RUN)


def test_a_race_that_ran_out_while_the_server_was_down_is_settled_with_nobody_there(own_site):
    _, ann, _ = own_site.race(deal=DEAL, seconds=60)
    ann.move(RUN)
    own_site.kill()
    own_site.skip(61)
    own_site.start()
    with closing(sqlite3.connect(own_site.folder / "data/golf.sqlite3")) as database:
        query = "SELECT place, total FROM games_seat WHERE place IS NOT NULL ORDER BY number"
        assert eventually(lambda: database.execute(query).fetchall()) == [(1, 27), (2, 35)]
