"""The health check says whether the site can write to its database and reach its channel layer."""

import asyncio
import time

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from games.infrastructure.bus import bus
from games.live.database import in_database
from games.live.tasks import attempt
from games.live.usage import usage
from games.matches import presence

WRITE_SECONDS = 5
FRESH_SECONDS = 1


class WriteProbe:
    """This checks the database by writing, since one that is full or locked can still be read.

    Anyone may ask for the check, so requests that come close together share one write.
    """

    def __init__(self) -> None:
        self._write: asyncio.Task[bool] | None = None
        self._began_at = 0.0

    async def succeeds(self) -> bool:
        if self._write is None or (self._write.done() and time.monotonic() - self._began_at > FRESH_SECONDS):
            self._began_at = time.monotonic()
            self._write = asyncio.create_task(attempt(in_database(presence.heartbeat, bus.name, usage.figures())))
        write = self._write
        await asyncio.wait([write], timeout=WRITE_SECONDS)
        return write.done() and write.result()


_database = WriteProbe()


@never_cache
async def healthz(request: HttpRequest) -> HttpResponse:
    parts = {"database": await _database.succeeds(), "layer": await bus.answers()}
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)
