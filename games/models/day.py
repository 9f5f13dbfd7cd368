from datetime import date, timedelta

from django.db import models

from games import clock
from games.models.contest import Contest

LAST_ZONE_MS = 12 * 3_600_000  # how far the last time zone is behind UTC


class Day(models.Model):
    """The contest of one date."""

    number = models.IntegerField(primary_key=True, help_text="Its date, as days since the epoch.")
    contest = models.OneToOneField(Contest, models.CASCADE, related_name="day")

    def __str__(self) -> str:
        return str(self.date)

    def get_absolute_url(self) -> str:
        return f"/daily/{self.date}/"

    @property
    def date(self) -> date:
        return clock.EPOCH + timedelta(self.number)

    @property
    def ends_at(self) -> int:
        """When it has ended everywhere, so that nobody can still begin its deal."""
        return (self.number + 1) * clock.DAY_MS + LAST_ZONE_MS
