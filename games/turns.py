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

OF_AN_ADDRESS, IN_ALL = 2, 4
# For a page that reads thousands. SQLite's driver drops the interpreter's lock for each row, too briefly for another
# thread to take it, and each drop starts that thread's wait afresh. So the rows are worked on as they come.
ROWS_AT_ONCE = 200

_browsers: WeakValueDictionary[tuple[str, bytes], asyncio.Lock] = WeakValueDictionary()
_addresses: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
_everyone = asyncio.Semaphore(IN_ALL)
_current: ContextVar["Turn | None"] = ContextVar("turn", default=None)


class Turn:
    def __init__(self, address: str, cookies: bytes) -> None:
        self.loop = asyncio.get_running_loop()
        self._browser = _browsers.setdefault((address, cookies), asyncio.Lock())
        self._queues = (_addresses.setdefault(address, asyncio.Semaphore(OF_AN_ADDRESS)), _everyone)
        self._held: list[asyncio.Semaphore] = []
        self._is_over = False

    async def __aenter__(self) -> None:
        await self._browser.acquire()
        _current.set(self)
        try:
            await self.step_in()
        except BaseException:
            await self.__aexit__()
            raise

    async def __aexit__(self, *error: object) -> None:
        self._is_over = True
        self.step_out()
        self._browser.release()

    async def step_in(self) -> None:
        for queue in self._queues:
            await queue.acquire()
            self._held.append(queue)
        if self._is_over:  # Its request was cancelled, which cannot stop a thread.
            self.step_out()

    def step_out(self) -> None:
        while self._held:
            self._held.pop().release()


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
