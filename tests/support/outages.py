"""Outages that take no time. A jump of the game's clock is no outage by itself, since the heartbeat has its own."""

from datetime import timedelta

from django.db.models import F

from games.models import Heartbeat


def stay_down(site, seconds):
    """Let time go by for a site that has been stopped or killed."""
    site.skip(seconds)
    on_sqlite = f"strftime('%Y-%m-%d %H:%M:%f', at, '-{seconds} seconds')"
    earlier = f"at - interval '{seconds} seconds'" if "DATABASE_URL" in site.environment else on_sqlite
    site.query(f"UPDATE games_heartbeat SET at = {earlier}")


def fall_silent(time, seconds):
    """Let time go by with no heartbeat, inside the test's own process."""
    time.skip(seconds)
    Heartbeat.objects.update(at=F("at") - timedelta(seconds=seconds))
