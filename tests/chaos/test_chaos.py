import pytest

from tests.chaos.storm import storm
from tests.support.programs import eventually


# It has no marker `long`, which would start it beside the heaviest tests while it times its recoveries.
@pytest.mark.server
@pytest.mark.timeout(400)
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
        for expected in ("A move was lost", "a recount gives"):
            assert any(expected in complaint for complaint in weather.verdict()), seat
