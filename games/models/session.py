"""These rows sign a browser in as a player, or belong to its session."""

from django.db import models

from games.core.protocol.codes import LENGTH, new_code
from games.models.player import Player


class Transfer(models.Model):
    """A transfer is a one-time code that signs another device in as a player.

    A player's own is for the player of a session, and ends with that session. An admin's names a guest.
    """

    session_key = models.CharField(max_length=40, unique=True, null=True)  # noqa: DJ001 - Many rows have none.
    guest = models.OneToOneField(Player, models.CASCADE, null=True, related_name="transfer")
    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    expires_at = models.BigIntegerField()

    def __str__(self) -> str:
        return f"transfer {self.pk}"

    def get_absolute_url(self) -> str:
        return f"/move/{self.code}/"


class Key(models.Model):
    """A key is a password that the site has chosen for a guest. It signs any browser in as them, again and again."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    digest = models.CharField(max_length=64, unique=True, help_text="The SHA-256 of the key, which is never stored.")

    def __str__(self) -> str:
        return f"key {self.pk}"


class Receipt(models.Model):
    """A receipt stores the answer to a form that has been acted on, so that a repeat gets the same answer."""

    form = models.CharField(max_length=64, primary_key=True, help_text="A keyed hash of what was sent.")
    browser = models.CharField(max_length=64, db_index=True, help_text="The same, of its sender's CSRF cookie.")
    made_at = models.BigIntegerField()
    location = models.TextField(blank=True, help_text="Where the answer led. Empty while it is being worked out.")
    cookies = models.JSONField(default=list, help_text="That the answer set, each as in its header.")
    session = models.CharField(max_length=40, blank=True, help_text="The key of the session that it began, if any.")
    made_a_guest = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"receipt {self.form[:8]}"
