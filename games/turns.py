"""Pages take turns, so that nobody can fill the interpreter or the database's pool, which every move needs too.

A page queues behind the others of its browser, then of its address, then of everyone. So whoever asks for many at once
mostly waits for themselves.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

from django.db import connection

OF_A_BROWSER, OF_AN_ADDRESS, IN_ALL = 1, 2, 4

_queues: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
_current: ContextVar["Turn | None"] = ContextVar("turn", default=None)


class Turn:
    def __init__(self, address: str, cookies: bytes) -> None:
        self.address = address
        self.loop = asyncio.get_running_loop()
        sizes = {(address, cookies): OF_A_BROWSER, address: OF_AN_ADDRESS, None: IN_ALL}
        self._queues = [_queues.setdefault(whose, asyncio.Semaphore(size)) for whose, size in sizes.items()]
        self._held: list[asyncio.Semaphore] = []
        self._is_over = False

    async def __aenter__(self) -> None:
        _current.set(self)
        try:
            await self.step_in()
        except BaseException:
            self.step_out()
            raise

    async def __aexit__(self, *error: object) -> None:
        self._is_over = True
        self.step_out()

    async def step_in(self) -> None:
        for queue in self._queues:
            await queue.acquire()
            self._held.append(queue)
        if self._is_over:  # Its request was cancelled, which cannot stop a thread.
            self.step_out()

    def step_out(self) -> None:
        while self._held:
            self._held.pop().release()


def address_being_served() -> str | None:
    turn = _current.get()
    return turn.address if turn else None


@contextmanager
def standing_aside() -> Iterator[None]:
    """Around anything that a page waits for. Meanwhile another has its turn and its connection to the database."""
    turn = _current.get()
    if turn is None or connection.in_atomic_block:
        yield
        return
    connection.close()
    turn.loop.call_soon_threadsafe(turn.step_out)
    try:
        yield
    finally:
        asyncio.run_coroutine_threadsafe(turn.step_in(), turn.loop).result()
