"""As much of `golfsite.guards` as ASGI allows, for a site that is served by a plain `daphne`."""

from typing import Any

from django.conf import settings

from games.live.usage import usage
from games.protocol.outbound import Close
from golfsite.allowance import Allowance, cost_of


class Guarded:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            await self.application(scope, _rationed(receive, send) if settings.RATE_LIMITS else receive, send)
        else:
            await self.application(scope, _bounded(receive, send), send)


def _rationed(receive: Any, send: Any) -> Any:
    allowance = Allowance()

    async def receive_within_the_allowance() -> Any:
        message = await receive()
        size = len(message.get("text") or message.get("bytes") or "")
        if message["type"] != "websocket.receive" or allowance.spend(cost_of(size)):
            return message
        usage.cut_off += 1
        await send({"type": "websocket.close", "code": Close.TOO_FAST.value})
        return {"type": "websocket.disconnect", "code": Close.TOO_FAST.value}

    return receive_within_the_allowance


def _bounded(receive: Any, send: Any) -> Any:
    received = 0

    async def receive_within_the_limit() -> Any:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return message
        await send({"type": "http.response.start", "status": 413, "headers": []})
        await send({"type": "http.response.body", "body": b"The request is too large.\n"})
        return {"type": "http.disconnect"}

    return receive_within_the_limit
