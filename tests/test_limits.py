import threading
import time
from concurrent.futures import ThreadPoolExecutor

from games.infrastructure.limits import Limit


def test_requests_at_once_never_start_the_limiters_timer_together(settings, monkeypatch):
    """The library checks its timer and then starts it with no lock, so two threads could start the same one."""
    settings.RATE_LIMITS = True
    starting, overlaps = [], []

    def start_slowly(timer):
        starting.append(timer)
        time.sleep(0.02)
        overlaps.append(len(starting))
        starting.pop()

    monkeypatch.setattr(threading.Timer, "is_alive", lambda timer: False)
    monkeypatch.setattr(threading.Timer, "start", start_slowly)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(Limit.PAGES.spend, range(4)))
    assert overlaps == [1] * 4
