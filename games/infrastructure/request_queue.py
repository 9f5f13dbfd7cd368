"""Work on only a few pages at once, so that nobody can fill the interpreter or the database's pool, which moves need.

A request waits for a slot behind the other requests of its browser, then of its address, then of everyone. So whoever
asks for many pages at once mostly waits for themselves.
"""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

from django.db import connection

SLOTS_PER_BROWSER, SLOTS_PER_ADDRESS, SLOTS_IN_ALL = 1, 2, 4

_queues: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
_current: ContextVar["Slot | None"] = ContextVar("slot", default=None)


class Slot:
    """A request holds a slot for as long as it is being worked on."""

    def __init__(self, address: str, cookies: bytes) -> None:
        self.address = address
        self.arrived_at = time.perf_counter_ns()
        self.loop = asyncio.get_running_loop()
        sizes = {(address, cookies): SLOTS_PER_BROWSER, address: SLOTS_PER_ADDRESS, None: SLOTS_IN_ALL}
        self._queues = [_queues.setdefault(whose, asyncio.Semaphore(size)) for whose, size in sizes.items()]
        self._held: list[asyncio.Semaphore] = []
        self._is_over = False

    async def __aenter__(self) -> None:
        _current.set(self)
        try:
            await self.acquire()
        except BaseException:
            self.release()
            raise

    async def __aexit__(self, *error: object) -> None:
        self._is_over = True
        self.release()

    async def acquire(self) -> None:
        for queue in self._queues:
            await queue.acquire()
            self._held.append(queue)
        if self._is_over:  # The request was cancelled, but its thread ran on and asked for the slot again.
            self.release()

    def release(self) -> None:
        while self._held:
            self._held.pop().release()


def address_being_served() -> str | None:
    slot = _current.get()
    return slot.address if slot else None


def arrival_of_the_request() -> int:
    """Return when the request that is being served began to wait, by `time.perf_counter_ns`."""
    slot = _current.get()
    return slot.arrived_at if slot else time.perf_counter_ns()


@contextmanager
def releasing_the_slot() -> Iterator[None]:
    """Let another request have this one's slot and its connection to the database while this one waits."""
    slot = _current.get()
    if slot is None or connection.in_atomic_block:
        yield
        return
    connection.close()
    slot.loop.call_soon_threadsafe(slot.release)
    try:
        yield
    finally:
        acquired = asyncio.run_coroutine_threadsafe(slot.acquire(), slot.loop)
        # Once the server has stopped no slot will come, and Python cannot exit while this thread waits.
        while slot.loop.is_running() and not acquired.done():
            wait([acquired], timeout=1)
