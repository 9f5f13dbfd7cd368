"""Do a piece of work once for all the requests that are waiting for it.

A request takes another's result only if that work began after the request had arrived. So nothing is ever out of date,
and the longer the queue is, the more requests share each result.
"""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar, cast

from games.infrastructure.request_queue import arrival_of_the_request

T = TypeVar("T")

RESULTS_KEPT = 16


@dataclass
class _Latest:
    began_at: int = -1
    result: Any = None
    lock: threading.Lock = field(default_factory=threading.Lock)


@lru_cache(RESULTS_KEPT)
def _latest(key: Hashable) -> _Latest:
    return _Latest()


def shared(key: Hashable, work: Callable[[], T]) -> T:
    """Return the result of `work`, which must depend on nothing of the request's but `key`. Never change it."""
    latest, arrived_at = _latest(key), arrival_of_the_request()
    with latest.lock:
        if latest.began_at <= arrived_at:
            began_at = time.perf_counter_ns()
            latest.result, latest.began_at = work(), began_at
        return cast(T, latest.result)
