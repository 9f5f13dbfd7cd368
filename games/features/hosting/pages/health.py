"""Whether the site can do its work."""

from asgiref.sync import sync_to_async
from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from games.bus import bus
from games.models import Process


@never_cache
async def healthz(request: HttpRequest) -> HttpResponse:
    parts = {"database": await sync_to_async(_database_answers)(), "layer": await bus.answers()}
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


def _database_answers() -> bool:
    try:
        Process.objects.exists()
    except Error:
        return False
    return True
