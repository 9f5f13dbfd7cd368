from django.db import models

from games.core import clock
from games.core.protocol.codes import LENGTH, new_code
from games.core.rules.places import Result
from games.models.contest import Contest, Entry
from games.models.hole import Hand
from games.models.match import Match
from games.models.player import Player


class Challenge(models.Model):
    """A challenge is a contest against the ghost of one hand."""

    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    contest = models.OneToOneField(Contest, models.CASCADE, related_name="challenge")
    hand = models.OneToOneField(Hand, models.CASCADE)
    expires_at = models.BigIntegerField()

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/c/{self.code}/"

    @property
    def has_expired(self) -> bool:
        return clock.now() >= self.expires_at

    @property
    def sender(self) -> Player:
        return self.hand.seat.player

    @property
    def source(self) -> Match:
        """Return the match in which the challenge's hand was played."""
        return self.hand.hole.match

    @property
    def daily(self) -> Contest | None:
        """Return the day's contest if the hand is from a daily deal, or None.

        Friends then play it there, with no ghost.
        """
        contest = self.source.contest
        return contest if hasattr(contest, "day") else None

    @property
    def to_beat(self) -> Result:
        assert self.hand.score is not None, "only a finished hand is sent"
        assert self.hand.time_ms is not None
        return Result(self.hand.score, self.hand.time_ms)

    @property
    def is_on_a_chosen_deal(self) -> bool:
        return self.source.chosen and self.hand.hole.number == 1


class Reply(models.Model):
    """A reply is an entry set beside a challenge: a race against its ghost, or an attempt at the same daily deal."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="replies", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="replies")
    seen = models.BooleanField(default=False, help_text="Whether the challenge's sender has seen its result.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "entry"], name="one_reply_from_an_entry")]

    def __str__(self) -> str:
        return f"reply {self.pk}"
