"""This ASGI application serves the static files, the pages and the sockets."""

import atexit
import sys
import threading
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.management import CommandError
from django.urls import path, re_path
from servestatic import ServeStaticASGI

django.setup(set_prefix=False)  # This comes before any import of a model.

from games.features.clubs.socket import ClubConsumer  # noqa: E402
from games.features.home.socket import ListsConsumer  # noqa: E402
from games.live.consumer import MatchConsumer  # noqa: E402
from games.live.process import live  # noqa: E402
from games.live.screen import ScreenConsumer  # noqa: E402
from golfsite.middleware.handler import OneThreadHandler  # noqa: E402
from golfsite.middleware.origins import OwnOriginOnly, refuse  # noqa: E402
from golfsite.middleware.page_requests import FinishPosts, QueueRequests  # noqa: E402
from golfsite.middleware.plain_daphne import PlainDaphneLimits  # noqa: E402
from golfsite.middleware.proxies import BehindProxies  # noqa: E402
from golfsite.storage import checkpoint, lost_data, upgrade_backups  # noqa: E402

# Every kind of server loads this module, so what each owes to the stored data is done here.
try:
    lost_data.require_the_files()
except CommandError as error:
    sys.exit(str(error))
str(settings.SECRET_KEY)  # This reads the key while it is known to be there.
threading.Thread(target=upgrade_backups.keep_deleting_expired, daemon=True).start()
atexit.register(checkpoint.move_the_log_into_the_file)  # By then Python has waited for the threads that write.

routes: list[Any] = [
    path("ws/m/<str:code>/", MatchConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/clubs/<str:code>/", ClubConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/t/<str:code>/", ScreenConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/t/<str:code>/<int:number>/", ScreenConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/lists/<str:page>/<str:language>/", ListsConsumer.as_asgi()),  # type: ignore[arg-type]
    re_path("", refuse),  # type: ignore[arg-type]
]
router = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            QueueRequests(FinishPosts(OneThreadHandler())),
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            immutable_file_test=r"\.[0-9a-f]{12}\.",
        ),
        "websocket": OwnOriginOnly(URLRouter(routes)),
    }
)
site = BehindProxies(router)  # `golfsite serve` runs this, and applies its limits inside Daphne.
_limited_site = PlainDaphneLimits(site)


async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Serve under a plain `daphne`, which has no hook for the start, so the first request starts the timers."""
    live.start()
    await _limited_site(scope, receive, send)
