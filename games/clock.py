"""The one clock that the game is played by."""

import time
from datetime import date, datetime, timedelta, tzinfo

EPOCH = date(1970, 1, 1)
DAY_MS = 24 * 3_600_000


def now() -> int:
    """Milliseconds since the epoch."""
    return time.time_ns() // 1_000_000


def day_of(moment: int, zone: tzinfo) -> int:
    """The date in that zone, as days since the epoch."""
    return (datetime.fromtimestamp(moment / 1000, zone).date() - EPOCH).days


def start_of(day: int, zone: tzinfo) -> int:
    return round(datetime.combine(EPOCH + timedelta(day), datetime.min.time(), zone).timestamp() * 1000)
