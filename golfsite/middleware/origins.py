"""Let a socket open only from the site's own pages."""

from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host


class OwnOriginOnly:
    """Refuse a socket from any other origin. Channels' own validator would ignore the scheme and the port."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        # Browsers always send an Origin. A script that sends none can use no cookie but its own.
        if b"origin" not in headers or _is_own(
            headers[b"origin"].decode("latin-1"), headers.get(b"host", b"").decode("latin-1")
        ):
            await self.application(scope, receive, send)
        else:
            await refuse(scope, receive, send)


async def refuse(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _is_own(origin: str, host: str) -> bool:
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return (
        not settings.HTTPS
        and origin == f"http://{host}"
        and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    )
