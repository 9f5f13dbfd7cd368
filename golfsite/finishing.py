"""See a form through to its answer, even if its sender has gone."""

import asyncio
from typing import Any


class FormsAreFinished:
    """A second tap drops the first request, and Django would cancel that between its work and its receipt."""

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
