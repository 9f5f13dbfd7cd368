"""These counts are of things that leave no row of their own."""

from django.db import models


class DailyCounts(models.Model):
    """A row has one UTC day's counts. It says nothing of who was counted."""

    day = models.PositiveIntegerField(primary_key=True)
    invitations_opened = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"counts of day {self.day}"
