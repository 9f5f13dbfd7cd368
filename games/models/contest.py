"""One deal that many play, each once and in their own time: the day's deal, or a challenge."""

from datetime import date, timedelta

from django.db import models

from games import clock
from games.models.hole import Hand
from games.models.match import Match
from games.models.player import Player
from games.protocol.codes import LENGTH, new_code

EPOCH = date(1970, 1, 1)
CHALLENGE_DAYS = 30


class Day(models.Model):
    number = models.IntegerField(primary_key=True, help_text="Days since the epoch, in UTC.")
    deal = models.CharField(max_length=20)
    best = models.SmallIntegerField()
    best_line = models.CharField(max_length=51)

    def __str__(self) -> str:
        return str(self.date)

    def get_absolute_url(self) -> str:
        return f"/daily/{self.date}/"

    @property
    def date(self) -> date:
        return EPOCH + timedelta(self.number)

    @property
    def ends_at(self) -> int:
        return (self.number + 1) * clock.DAY_MS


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
    is_news = models.BooleanField(default=False, help_text="The challenge's sender has yet to see this result.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "player"], name="one_attempt_a_day"),
            models.UniqueConstraint(fields=["challenge", "player"], name="one_attempt_at_a_challenge"),
        ]
        indexes = [
            models.Index(fields=["day", "score"], name="entry_ranks"),
            models.Index(fields=["challenge"], condition=models.Q(is_news=True), name="entry_news"),
        ]

    def __str__(self) -> str:
        return f"entry {self.pk}"
