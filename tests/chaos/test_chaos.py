from tests.chaos.storm import storm


def test_nothing_is_lost_in_a_short_storm_and_the_checker_would_notice(tmp_path):
    with storm(tmp_path, matches=8, seed=1, outage_seconds=3) as weather:
        assert weather.verdict() == []
        seat, racer = max(weather.racers.items(), key=lambda pair: len(pair[1].acknowledged))
        weather.site.query(f"UPDATE games_hand SET moves = '{racer.acknowledged[:-1]}' WHERE moves = '{racer.line}'")
        assert any("A move was lost" in complaint for complaint in weather.verdict()), seat
