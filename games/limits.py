"""How often one address or player may do each thing. Each process counts for itself, so no limit depends on Redis."""

import math
import time
from enum import Enum

from django.conf import settings
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

_limiter = FixedWindowRateLimiter(MemoryStorage())


class TooOften(Exception):
    def __init__(self, what: str, wait_seconds: int) -> None:
        super().__init__(f"Too many {what} in one minute. Try again in {wait_seconds} seconds.")
        self.wait_seconds = wait_seconds


class Limit(Enum):
    """So many a minute. Those by address leave room for a class of 40 behind one router."""

    GUESTS = (120, "new players from your network")
    MATCHES = (300, "new matches from your network")
    OWN_MATCHES = (40, "new matches")
    WRONG_CODES = (120, "wrong codes from your network")
    PASSWORDS = (120, "tries at a password from your network")
    MAILS = (5, "reset e-mails asked for from your network")
    EXPORTS = (3, "downloads")
    QUEUE_POLLS = (180, "looks at the queue")
    BOTS = (60, "bots seated")
    HINTS = (60, "hints")
    REVIEWS = (180, "new reviews from your network")
    PAGES = (6_000, "requests from your network")
    CONNECTIONS = (2_400, "connections from your network")

    def __init__(self, per_minute: int, what: str) -> None:
        self._rate = RateLimitItemPerMinute(per_minute)
        self._what = what

    def spend(self, who: str | int) -> None:
        if settings.RATE_LIMITS and not _limiter.hit(self._rate, self.name, str(who)):
            raise self._refusal(who)

    def check(self, who: str | int) -> None:
        """Refuse if the limit is used up, but spend none of it."""
        if settings.RATE_LIMITS and not _limiter.test(self._rate, self.name, str(who)):
            raise self._refusal(who)

    def _refusal(self, who: str | int) -> TooOften:
        reset = _limiter.get_window_stats(self._rate, self.name, str(who)).reset_time
        return TooOften(self._what, max(1, math.ceil(reset - time.time())))
