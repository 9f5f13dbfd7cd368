"""The one clock that the game is played by."""

import time

DAY_MS = 24 * 3_600_000


def now() -> int:
    """Milliseconds since the epoch."""
    return time.time_ns() // 1_000_000


def today() -> int:
    """Days since the epoch, in UTC."""
    return now() // DAY_MS
