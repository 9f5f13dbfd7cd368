from django.db import models

from games.protocol.codes import LENGTH, new_code


class Transfer(models.Model):
    """A one-time code that signs another device in as the player of a session. It ends with that session."""

    session_key = models.CharField(max_length=40, unique=True)
    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    expires_at = models.BigIntegerField()

    def __str__(self) -> str:
        return f"transfer {self.pk}"

    def get_absolute_url(self) -> str:
        return f"/move/{self.code}/"
