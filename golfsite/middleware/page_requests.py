"""Decide when Django begins a request for a page, and keep it from abandoning a form."""

import asyncio
from collections import Counter
from typing import Any

from django.conf import settings

from games.infrastructure.request_queue import Slot

MAX_WAITING_PER_ADDRESS = 1_000
UNQUEUED_PATH = "/healthz"  # The health check only waits, and must answer when the pages are stuck.


class QueueRequests:
    """Make each request wait for a slot before it reaches Django, which would give it a thread at once."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self._waiting: Counter[str] = Counter()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address = scope["client"][0]
        if scope["path"] == UNQUEUED_PATH:
            await self.application(scope, receive, send)
        elif settings.RATE_LIMITS and self._waiting[address] >= MAX_WAITING_PER_ADDRESS:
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


class FinishPosts:
    """See a form through to its answer, even if its sender has gone.

    A second tap drops the first request, and Django would cancel that between its work and its receipt.
    """

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        has_arrived = False

        async def receive_the_body_alone() -> Any:
            nonlocal has_arrived
            if has_arrived:
                await asyncio.Future()  # Django cancels this wait once it has answered.
            message = await receive()
            has_arrived = not message.get("more_body")
            return message

        await self.application(scope, receive_the_body_alone if scope["method"] == "POST" else receive, send)
