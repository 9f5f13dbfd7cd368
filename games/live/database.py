"""Run database work off the event loop, on threads that keep their connections."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

from games.core.protocol.refusals import Cause, Refused
from games.matches.downtime import NotYetResumed, downtime

logger = logging.getLogger(__name__)

# For this long after a failure, all work fails at once. Otherwise a queue would wait out one time limit after another.
FAIL_FAST_SECONDS = 1

T = TypeVar("T")
Args = TypeVarTuple("Args")

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="database")
_failed_at = -math.inf


class Unavailable(Refused):
    def __init__(self) -> None:
        super().__init__(Cause.UNAVAILABLE)


async def in_database(work: Callable[[*Args], T], *args: *Args, on: Executor = _threads) -> T:
    """Run `work` on a database thread, and raise `Unavailable` if the database is not answering.

    `work` must be safe to repeat, since it is tried again after an outage, or if a kept connection has been dropped.
    """
    return await asyncio.get_running_loop().run_in_executor(on, _with_one_retry, lambda: work(*args))


def _with_one_retry(work: Callable[[], T]) -> T:
    global _failed_at
    while time.monotonic() - _failed_at > FAIL_FAST_SECONDS:
        was_kept = connection.connection is not None
        try:
            downtime.keep_up()
            return work()
        except NotYetResumed:
            continue  # The work waited through an outage, which the next beat gives back.
        except (OperationalError, InterfaceError) as error:
            connection.close()
            # The pool would find its other dead connections one at a time, with ever longer pauses between them.
            if pool := getattr(connection, "pool", None):
                pool.drain()
            if not was_kept:  # A kept connection shows that it was dropped only when it is next used.
                logger.warning("The database is not answering: %s", error)
                _failed_at = time.monotonic()
    raise Unavailable
