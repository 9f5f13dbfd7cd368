from django.db import models


class Heartbeat(models.Model):
    """The one row says when any process last wrote to the database, so that a long silence shows an outage."""

    at = models.DateTimeField(help_text="By the database's own clock, on which all of the site's machines agree.")

    def __str__(self) -> str:
        return f"heartbeat at {self.at}"
