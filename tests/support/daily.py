"""The daily deal, in a visitor's own time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from games.models import Match
from tests.support.matches import stop

LOS_ANGELES, SYDNEY, AUCKLAND = "America/Los_Angeles", "Australia/Sydney", "Pacific/Auckland"


def at(time, zone, day, hour):
    """In February 2027, which begins on a Monday."""
    time.now = round(datetime(2027, 2, day, hour, tzinfo=ZoneInfo(zone)).timestamp() * 1000)


def in_zone(client, zone):
    client.cookies["zone"] = zone
    return client


def play_on_the_page(client, player):
    client.post("/daily/play/")
    stop(Match.objects.latest("id"), player)
