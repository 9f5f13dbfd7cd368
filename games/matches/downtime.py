"""Notice an outage by a gap in the site's one heartbeat, and let nothing be decided until it has been given back.

Any process that can write keeps the heartbeat up, so one that is down while another serves makes no gap.
"""

from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import OperationalError, connection, transaction
from django.db.models import QuerySet
from django.db.models.functions import Now

from games.core import clock
from games.infrastructure.bus import bus
from games.matches.pausing import RECONNECT_MS, pause
from games.models import Heartbeat, Process

OVERDUE_MS = 2_500  # The sweep beats every 2 seconds. If it is later than this, the next work beats first.
OUTAGE_MS = 5_000  # This counts from the last beat, so a stall of 3 seconds just before the next can be an outage.
ONLY_ROW = 1


class NotYetResumed(OperationalError):
    """There has been an outage, which has not been given back yet. The work can be tried again after a beat."""


class Downtime:
    """This is what one process knows of the heartbeat. While its own last beat is recent, it need ask for nothing."""

    def __init__(self) -> None:
        self.is_watching = False  # Only a server keeps the heartbeat, since a command stores nobody's moves.
        self._beat_at: int | None = None
        self._in_doubt_until = 0

    @property
    def may_have_paused(self) -> bool:
        """Say whether the clocks may have been stopped, unknown to a table that this process read a while ago."""
        return self._is_silent_for(OVERDUE_MS) or clock.now() < self._in_doubt_until

    def keep_up(self) -> None:
        """Beat if that is overdue. Inside a transaction do nothing, since a pause must take its locks in order."""
        if self._is_silent_for(OVERDUE_MS) and not connection.in_atomic_block:
            self.beat()

    def require_resumed(self) -> None:
        """Raise `NotYetResumed` if an outage is still to be given back. Call it under the lock, before any decision."""
        if self._is_silent_for(OUTAGE_MS) and (self._beat_at is None or not _recent_heartbeat().exists()):
            raise NotYetResumed("the site is just back from an outage")

    def beat(self) -> None:
        """Store the heartbeat. If it had stopped, give the time back in the same transaction, and so only once."""
        began_at = clock.now()
        with transaction.atomic(savepoint=False):
            is_a_restart = self._beat_at is None and _is_the_only_process()
            if is_a_restart or not _recent_heartbeat().update(at=Now()):
                _resume(is_a_restart=is_a_restart)
            transaction.on_commit(partial(self._note_a_beat, began_at))

    def _note_a_beat(self, began_at: int) -> None:
        if self._is_silent_for(OUTAGE_MS):
            self._in_doubt_until = clock.now() + RECONNECT_MS
        self._beat_at = began_at

    def _is_silent_for(self, ms: int) -> bool:
        return self.is_watching and (self._beat_at is None or clock.now() - self._beat_at >= ms)


def _recent_heartbeat() -> QuerySet[Heartbeat]:
    return Heartbeat.objects.filter(at__gt=Now() - timedelta(milliseconds=OUTAGE_MS))


def _is_the_only_process() -> bool:
    others = Process.objects.filter(seen_at__gt=clock.now() - OUTAGE_MS).exclude(name=bus.name)
    return not settings.REDIS_URL or not others.exists()


def _resume(*, is_a_restart: bool) -> None:
    """Give back the time since the last beat. A restart counts however short it was, since every socket has closed."""
    _, is_new = Heartbeat.objects.select_for_update().get_or_create(id=ONLY_ROW, defaults={"at": Now()})
    if is_new:  # The data is new, or is from a release that had no heartbeat.
        pause(since=None)
    elif (silent_ms := _silent_ms()) >= OUTAGE_MS or is_a_restart:  # Otherwise another process has just done it.
        pause(since=clock.now() - silent_ms)
    Heartbeat.objects.update(at=Now())


def _silent_ms() -> int:
    """Return the heartbeat's age. It is asked for apart from the lock, for which a statement may have waited long."""
    at, now = Heartbeat.objects.values_list("at", Now()).get()
    return max(0, round((now - at).total_seconds() * 1000))


downtime = Downtime()
