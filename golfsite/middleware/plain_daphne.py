"""Under a plain `daphne`, apply as many of the limits of `golfsite.server.guards` as ASGI allows."""

from typing import Any

from django.conf import settings

from games.core.protocol.outbound import Close
from games.live.usage import usage
from golfsite.server.rate_limit import FrameRateLimit, cost_of


class PlainDaphneLimits:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] == "websocket":
            await self.application(scope, _with_rate_limit(receive, send) if settings.RATE_LIMITS else receive, send)
        else:
            await self.application(scope, _with_size_limit(receive, send), send)


def _with_rate_limit(receive: Any, send: Any) -> Any:
    rate_limit = FrameRateLimit()

    async def receive_within_the_rate() -> Any:
        message = await receive()
        size = len(message.get("text") or message.get("bytes") or "")
        if message["type"] != "websocket.receive" or rate_limit.spend(cost_of(size)):
            return message
        usage.cut_off += 1
        await send({"type": "websocket.close", "code": Close.TOO_FAST.value})
        return {"type": "websocket.disconnect", "code": Close.TOO_FAST.value}

    return receive_within_the_rate


def _with_size_limit(receive: Any, send: Any) -> Any:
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
