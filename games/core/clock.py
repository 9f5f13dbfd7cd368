"""The game is played by this one clock."""

import time
from datetime import date, datetime, timedelta, tzinfo

EPOCH = date(1970, 1, 1)
DAY_MS = 24 * 3_600_000

# This holds the system's time when it was last trusted, and the monotonic clock at that moment.
_last_true = (0, time.monotonic_ns())


def now() -> int:
    """Return the milliseconds since the epoch.

    If the system's time is set back, this goes on from where it was, a hundredth slow, until the two meet again.
    """
    global _last_true
    then, steady_then = _last_true
    system, steady = time.time_ns(), time.monotonic_ns()
    at_least = then + (steady - steady_then) * 99 // 100
    if system >= at_least:
        _last_true = (system, steady)
    return max(system, at_least) // 1_000_000


def day_of(moment: int, zone: tzinfo) -> int:
    """Return the date of a moment in a time zone, as days since the epoch."""
    return (datetime.fromtimestamp(moment / 1000, zone).date() - EPOCH).days


def monday_of(day: int) -> int:
    """Return the Monday with which a day's week begins."""
    return day - (day + EPOCH.weekday()) % 7


def start_of(day: int, zone: tzinfo) -> int:
    """Return the moment at which a day begins in a time zone, in milliseconds since the epoch."""
    return round(datetime.combine(EPOCH + timedelta(day), datetime.min.time(), zone).timestamp() * 1000)
