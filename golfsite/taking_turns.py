"""Each request for a page waits for its turn before Django, which would give it a thread at once, sees it."""

from collections import Counter
from typing import Any

from django.conf import settings

from games.request_queue import Slot

WAITING_FOR_AN_ADDRESS = 1_000
UNQUEUED = "/healthz"  # it only waits, and must answer when the pages are stuck


class TakingTurns:
    def __init__(self, application: Any) -> None:
        self.application = application
        self._waiting: Counter[str] = Counter()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address = scope["client"][0]
        if scope["path"] == UNQUEUED:
            await self.application(scope, receive, send)
        elif settings.RATE_LIMITS and self._waiting[address] >= WAITING_FOR_AN_ADDRESS:
            await send({"type": "http.response.start", "status": 429, "headers": [(b"Retry-After", b"5")]})
            await send({"type": "http.response.body", "body": b"Too many requests at once.\n"})
        else:
            self._waiting[address] += 1
            try:
                async with Slot(address, dict(scope["headers"]).get(b"cookie", b"")):
                    await self.application(scope, receive, send)
            finally:
                self._waiting[address] -= 1
                if not self._waiting[address]:
                    del self._waiting[address]
