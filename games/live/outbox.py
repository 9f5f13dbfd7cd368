"""Send what is in the outbox. Each destination has its own threads, so a slow one holds up nothing but its own."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic

from django.conf import settings

from games.infrastructure.outbox.mail import MailServer
from games.infrastructure.outbox.retries import Destination, Parcel
from games.live.database import in_database
from games.live.tasks import spawn
from games.play.notifications import sending


class Sender(Generic[Parcel]):
    """A sender takes the rows for one destination, as many at a time as that allows."""

    def __init__(self, destination: Destination[Parcel]) -> None:
        self._destination = destination
        self._threads = ThreadPoolExecutor(destination.at_once, thread_name_prefix="outbox")
        self._room = asyncio.Semaphore(destination.at_once)
        self._is_taking = False

    def wake(self) -> None:
        if not self._is_taking:
            self._is_taking = True
            spawn(self._take_all())

    async def _take_all(self) -> None:
        try:
            while True:
                async with self._room:  # A row is claimed and worded only once it can be sent at once.
                    parcel = await in_database(self._destination.take)
                if parcel is None:
                    return
                await self._room.acquire()
                spawn(self._send(parcel))
        finally:
            self._is_taking = False

    async def _send(self, parcel: Parcel) -> None:
        try:
            failure = await asyncio.get_running_loop().run_in_executor(self._threads, self._destination.send, parcel)
            await in_database(self._destination.record, parcel, failure)
        finally:
            self._room.release()


class Outbox:
    def __init__(self) -> None:
        self._senders: dict[Destination[Any], Sender[Any]] = {}

    async def send_what_is_due(self) -> None:
        destinations: list[Destination[Any]] = [MailServer()] if settings.SENDS_MAIL else []
        destinations += await in_database(sending.services_with_work)
        for destination in destinations:
            if destination not in self._senders:
                self._senders[destination] = Sender(destination)
            self._senders[destination].wake()
