"""A bad network between a browser and the site: it delays, swallows or cuts real TCP traffic."""

import asyncio
import math
import threading
from contextlib import suppress


class Network:
    def __init__(self, site):
        self.round_trip_ms = 0
        self.bits_a_second = math.inf  # each way, for all of its connections together
        self._busy_until = {"up": 0, "down": 0}
        self.swallow_requests = self.swallow_answers = False
        self._is_down = False
        self._site = site
        self._writers = set()
        self._started = threading.Event()

    def cut(self):
        """Drop every connection, as a phone does when it changes network."""
        asyncio.run_coroutine_threadsafe(self._cut(), self._loop).result()

    def go_down(self):
        """As in a tunnel: every connection is dropped, and no new one is made."""
        self._is_down = True
        self.cut()

    def come_back(self):
        self._is_down = False

    async def _cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self.swallow_requests = self.swallow_answers = False

    async def _connect(self, reader, writer):
        if self._is_down:
            writer.transport.abort()
            return
        with suppress(OSError, asyncio.CancelledError):
            site_reader, site_writer = await asyncio.open_connection("127.0.0.1", self._site.port)
            self._writers |= {writer, site_writer}
            await asyncio.gather(
                self._carry(reader, site_writer, "up", lambda: self.swallow_requests),
                self._carry(site_reader, writer, "down", lambda: self.swallow_answers),
            )
        writer.close()

    async def _carry(self, reader, writer, way, swallowed):
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - self._loop.time())
                if not data:
                    return writer.close()
                writer.write(data)

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(4096):
                if not swallowed():
                    sent = max(self._loop.time(), self._busy_until[way]) + 8 * len(data) / self.bits_a_second
                    self._busy_until[way] = sent
                    on_the_way.put_nowait((sent + self.round_trip_ms / 2000, data))
        while swallowed():  # noqa: ASYNC110  # the news that a connection has closed is lost like any other
            await asyncio.sleep(0.05)
        on_the_way.put_nowait((0, b""))
        await delivery

    async def _run(self):
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._started.set()
        await self._stopped.wait()
        server.close()
        await self._cut()

    def __enter__(self):
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()))
        self._thread.start()
        self._started.wait()
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._stopped.set)
        self._thread.join()
