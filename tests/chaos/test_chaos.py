import pytest

from tests.chaos.close_calls import LEAST_OUTAGE_SECONDS, CloseCalls
from tests.chaos.storm import storm
from tests.support.programs import eventually


# It has no marker `long`, which would start it beside the heaviest tests while it times its recoveries.
@pytest.mark.server
@pytest.mark.timeout(600)
def test_a_checker_that_would_notice_a_lost_move_finds_none_after_a_short_storm(tmp_path):
    (tmp_path / "judges-hands").touch()  # The site judges hands and stocks deals through the faults.
    busy = {"HAS_CHEAP_PASSWORDS": "yes", "FILLS_ITS_STOCK": "yes"}
    with storm(tmp_path, matches=8, seed=1, outage_seconds=3, **busy) as weather:
        assert weather.verdict() == []
        eventually(lambda: weather.site.query("SELECT id FROM games_stockeddeal"), 90)
        eventually(lambda: not weather.site.query("SELECT id FROM games_hand WHERE on_record AND lost IS NULL"), 120)
        seat, racer = max(weather.racers.items(), key=lambda pair: len(pair[1].acknowledged))
        weather.site.query(f"UPDATE games_hand SET moves = '{racer.acknowledged[:-1]}' WHERE moves = '{racer.line}'")
        weather.site.query("UPDATE games_hand SET score = score + 1")
        weather.site.query("UPDATE games_hand SET ending = 'idle'")
        for expected in ("A move was lost", "a recount gives", "was not played out"):
            assert any(expected in complaint for complaint in weather.verdict()), seat


@pytest.mark.timeout(200)
def test_the_close_calls_notice_an_outage_that_is_not_given_back(new_site, tmp_path, postgres):
    with new_site(tmp_path, DATABASE_URL=postgres.new_database()) as site:
        calls = CloseCalls(site)
        calls.bring_the_deadlines_near()
        site.kill()
        site.skip(LEAST_OUTAGE_SECONDS + 10)  # The site takes a jump of its clock for time in which it served.
        site.start()
        complaints = calls.play_on()
    for name in ("the race on the clock", "the race with a rival waiting", "the tournament"):
        assert any(each.startswith(f"a hand in {name} ended") for each in complaints), complaints
        assert any(each.startswith(f"the places in {name} changed") for each in complaints), complaints
