"""Days and times are the visitor's own. Their browser names its time zone in a cookie; without one it is UTC."""

from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games.core import clock

COOKIE = "zone"

_zones = cache(available_timezones)


class InVisitorsZone(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        named = request.COOKIES.get(COOKIE)
        timezone.activate(named if named and named in _zones() else "UTC")


def today() -> int:
    """Return today's day number by the visitor's calendar."""
    return clock.day_of(clock.now(), timezone.get_current_timezone())
