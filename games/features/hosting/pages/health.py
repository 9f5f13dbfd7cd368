"""Whether the site can do its work."""

import asyncio

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from games.bus import bus
from games.live.database import Unavailable, in_database
from games.live.usage import usage
from games.matches import presence

WRITE_SECONDS = 5


@never_cache
async def healthz(request: HttpRequest) -> HttpResponse:
    parts = {"database": await _database_takes_a_write(), "layer": await bus.answers()}
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


async def _database_takes_a_write() -> bool:
    """One that is full or locked can still be read."""
    try:
        await asyncio.wait_for(in_database(presence.beat, bus.name, usage.figures()), WRITE_SECONDS)
    except (Unavailable, Error, TimeoutError):
        return False
    return True
