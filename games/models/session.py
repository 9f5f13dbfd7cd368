"""These rows sign a browser in as a player, or belong to its session."""

from django.db import models

from games.models.player import Player


class SignInLink(models.Model):
    """Whoever opens a sign-in link becomes its player."""

    class Kind(models.TextChoices):
        KEY = "key"  # A guest keeps it, in case they lose their browser.
        DEVICE = "device"  # One browser shows it to another, or to the home-screen app.
        ADMIN = "admin"  # The site's admin sends it to a guest who has lost everything.

    player = models.ForeignKey(Player, models.CASCADE, related_name="sign_in_links")
    kind = models.CharField(max_length=6)
    digest = models.CharField(max_length=64, unique=True, help_text="The SHA-256 of the secret in the link.")
    expires_at = models.BigIntegerField(null=True, help_text="None for a link that lasts until it is replaced.")
    uses_left = models.PositiveSmallIntegerField(null=True, help_text="None for a link with no limit.")
    session_key = models.CharField(max_length=40, blank=True, help_text="The session that it ends with, if any.")

    def __str__(self) -> str:
        return f"sign-in link {self.pk}"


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
