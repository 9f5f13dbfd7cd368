"""One deal that many play, each once and in their own time: the day's deal, or a challenge."""

from datetime import date, timedelta

from django.db import models

from games import clock
from games.models.hole import Hand
from games.models.match import Match
from games.models.player import Player
from games.protocol.codes import LENGTH, new_code

LAST_ZONE_MS = 12 * 3_600_000  # how far the last time zone is behind UTC
CHALLENGE_DAYS = 30


class Day(models.Model):
    number = models.IntegerField(primary_key=True, help_text="Its date, as days since the epoch.")
    deal = models.CharField(max_length=20)
    best = models.SmallIntegerField()
    best_line = models.CharField(max_length=51)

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

    @classmethod
    def ending_at(cls, moment: int) -> "Day":
        """The day, without its deal, of a match that is sealed until then."""
        return cls((moment - LAST_ZONE_MS) // clock.DAY_MS - 1)


class Challenge(models.Model):
    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    hand = models.OneToOneField(Hand, models.CASCADE)
    expires_at = models.BigIntegerField()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/c/{self.code}/"


class Entry(models.Model):
    """A player's one attempt at a day's deal, or at a challenge."""

    day = models.ForeignKey(Day, models.CASCADE, null=True, related_name="entries", db_index=False)
    challenge = models.ForeignKey(Challenge, models.CASCADE, null=True, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries")
    match = models.OneToOneField(Match, models.CASCADE, related_name="entry")
    score = models.SmallIntegerField(null=True, help_text="Once the hand has ended, unless it expired.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "player"], name="one_attempt_a_day"),
            models.UniqueConstraint(fields=["challenge", "player"], name="one_attempt_at_a_challenge"),
        ]
        indexes = [models.Index(fields=["day", "score"], name="entry_ranks")]

    def __str__(self) -> str:
        return f"entry {self.pk}"


class Reply(models.Model):
    """An attempt that is set beside a challenge: a race against its ghost, or an attempt at the same daily deal."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="replies", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="replies")
    seen = models.BooleanField(default=False, help_text="Whether the challenge's sender has seen its result.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "entry"], name="one_reply_from_an_entry")]

    def __str__(self) -> str:
        return f"reply {self.pk}"
