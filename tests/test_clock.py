import time

from games.core import clock


def test_the_clock_runs_on_when_the_systems_is_set_back_and_meets_it_again(monkeypatch):
    start, steady = 4_000_000_000_000, [0]
    monkeypatch.setattr(clock, "_last_true", (0, 0))
    monkeypatch.setattr(time, "monotonic_ns", lambda: steady[0])

    def reading(after_ms, set_back_ms):
        steady[0] = after_ms * 1_000_000
        monkeypatch.setattr(time, "time_ns", lambda: (start + after_ms - set_back_ms) * 1_000_000)
        return clock.now() - start

    assert reading(0, set_back_ms=0) == 0
    assert reading(1_000, set_back_ms=30_000) == 990
    assert reading(3_600_000, set_back_ms=30_000) == 3_570_000
