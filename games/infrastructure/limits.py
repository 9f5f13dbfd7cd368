"""Rate limits say how often one address or player may do each thing.

Each process counts for itself, so no limit depends on Redis.
"""

import math
import threading
import time
from enum import Enum

from django.conf import settings
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from games.core.protocol.refusals import Cause, TryLater

_limiter = FixedWindowRateLimiter(MemoryStorage())
# The storage restarts its expiry timer at a hit with no lock of its own, and two threads could start the same timer.
_hit_lock = threading.Lock()


class Limit(Enum):
    """Each limit is a number of times a minute, and the cause with which it refuses.

    The limits by address leave room for a class of 40 behind one router, or for a tournament.
    """

    GUESTS = (120, Cause.TOO_MANY_GUESTS)
    ENTRANTS = (600, Cause.TOO_MANY_GUESTS)
    MATCHES = (900, Cause.TOO_MANY_MATCHES)
    OWN_MATCHES = (40, Cause.TOO_MANY_OWN_MATCHES)
    WRONG_CODES = (120, Cause.TOO_MANY_WRONG_CODES)
    PASSWORDS = (120, Cause.TOO_MANY_PASSWORDS)
    MAILS = (5, Cause.TOO_MANY_MAILS)
    EXPORTS = (3, Cause.TOO_MANY_EXPORTS)
    QUEUE_POLLS = (180, Cause.TOO_MANY_QUEUE_POLLS)
    BOTS = (60, Cause.TOO_MANY_BOTS)
    KNOCKS = (6, Cause.TOO_MANY_KNOCKS)
    REACTIONS = (15, Cause.TOO_MANY_REACTIONS)
    CHEERS = (30, Cause.TOO_MANY_CHEERS)
    DEVICE_CODES = (10, Cause.TOO_MANY_DEVICE_CODES)
    PICTURES = (60, Cause.TOO_MANY_PICTURES)
    SETTINGS = (600, Cause.TOO_MANY_SETTINGS)
    REPORTS = (60, Cause.TOO_MANY_REPORTS)
    DRILLS = (120, Cause.TOO_MANY_DRILLS)
    HINTS = (60, Cause.TOO_MANY_HINTS)
    REVIEWS = (600, Cause.TOO_MANY_REVIEWS)
    PAGES = (6_000, Cause.TOO_MANY_PAGES)
    CONNECTIONS = (2_400, Cause.TOO_MANY_CONNECTIONS)

    def __init__(self, per_minute: int, cause: Cause) -> None:
        self._rate = RateLimitItemPerMinute(per_minute)
        self._cause = cause

    def spend(self, who: str | int, count: int = 1) -> None:
        """Count uses against the limit of an address or a player. Raise `TryLater` if they go over it."""
        with _hit_lock:
            is_over = settings.RATE_LIMITS and not _limiter.hit(self._rate, self.name, str(who), cost=count)
        if is_over:
            raise self._refusal(who)

    def check(self, who: str | int) -> None:
        """Raise `TryLater` if the limit is used up, but spend none of it."""
        if settings.RATE_LIMITS and not _limiter.test(self._rate, self.name, str(who)):
            raise self._refusal(who)

    def _refusal(self, who: str | int) -> TryLater:
        reset = _limiter.get_window_stats(self._rate, self.name, str(who)).reset_time
        return TryLater(self._cause, max(1, math.ceil(reset - time.time())))
