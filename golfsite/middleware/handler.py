"""Run each page's middleware and view in one go, on a thread that keeps its connection to SQLite for the next page."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import connections
from django.http import HttpRequest, HttpResponseBase

from games.infrastructure.request_queue import SLOTS_IN_ALL


class OneThreadHandler(ASGIHandler):
    """Django's own handler starts a thread for each request, and goes there and back for each step of each middleware.

    A new thread needs a new connection, on which SQLite parses the schema and plans every query again.
    """

    def __init__(self) -> None:
        super().__init__()
        self._idle: list[ThreadPoolExecutor] = []

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, thread_name_prefix="page")
        is_kept = False
        try:
            async with ThreadSensitiveContext(executor=thread):
                await super().__call__(scope, receive, send)
            is_kept = len(self._idle) < SLOTS_IN_ALL
        finally:
            if is_kept:
                self._idle.append(thread)
            else:
                closed = thread.submit(connections.close_all)
                thread.shutdown(wait=False)
                await asyncio.shield(asyncio.wrap_future(closed))

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)
