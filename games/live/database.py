"""Run database work off the event loop, on threads that keep their connections."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import InterfaceError, OperationalError, connection

from games.protocol.inbound import Refused

logger = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="database")


class Unavailable(Refused):
    def __init__(self) -> None:
        super().__init__("unavailable", "The database is not answering. Send that again in a moment.")


async def in_database(work: Callable[[*Args], T], *args: *Args, on: Executor = _threads) -> T:
    """`work` must be safe to repeat."""
    return await asyncio.get_running_loop().run_in_executor(on, _with_one_retry, lambda: work(*args))


def _with_one_retry(work: Callable[[], T]) -> T:
    # A kept connection shows that it was dropped only when it is next used.
    for _ in range(2):
        try:
            return work()
        except (OperationalError, InterfaceError) as error:
            connection.close()
            failure = error
    logger.warning("The database is not answering: %s", failure)
    raise Unavailable from failure
