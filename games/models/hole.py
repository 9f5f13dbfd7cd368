from django.db import models

from games.models.match import Match, Seat
from games.models.secret import KeptFromTemplates, SecretRows


class Hole(KeptFromTemplates, models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="holes", db_index=False)
    number = models.PositiveSmallIntegerField()
    deal = models.CharField(max_length=20, help_text="Text, since 20 digits fit no integer column.")
    cards = models.CharField(max_length=155)
    best = models.SmallIntegerField()
    best_line = models.CharField(max_length=51)
    starts_at = models.BigIntegerField(null=True)
    ends_at = models.BigIntegerField(null=True)
    settled_at = models.BigIntegerField(null=True)
    resumes_at = models.BigIntegerField(db_default=0, help_text="After an outage, its clock stands still until then.")

    objects = SecretRows()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_of_each_hole")]

    def __str__(self) -> str:
        return f"hole {self.number} of match {self.match_id}"


class Hand(KeptFromTemplates, models.Model):
    """A hand is one seat's line on one hole."""

    hole = models.ForeignKey(Hole, models.CASCADE, related_name="hands", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="hands")
    moves = models.TextField(blank=True)
    times = models.TextField(blank=True, help_text="Of each move, from the start of the hole, with spaces between.")
    ended_at = models.BigIntegerField(null=True)
    paused_ms = models.BigIntegerField(db_default=0, help_text="How long outages have lasted since its last move.")
    ending = models.CharField(max_length=8, blank=True)
    helped_at = models.PositiveIntegerField(
        null=True, help_text="How many moves it had when it first had a hint or was started again."
    )
    wanted_at = models.BigIntegerField(null=True, help_text="A bot's line is still to be worked out, from then on.")
    score = models.SmallIntegerField(null=True, help_text="Written when the hole is settled, like the rest below.")
    time_ms = models.BigIntegerField(null=True)
    longest_run = models.PositiveSmallIntegerField(null=True)
    on_record = models.BooleanField(default=False, help_text="Whether it counts in its player's figures.")
    is_measured = models.BooleanField(db_default=False, help_text="Whether it counts in its player's handicap.")
    lost = models.FloatField(null=True, help_text="Its cards lost before any help, once it has been judged.")
    share = models.FloatField(db_default=1, help_text="How much of a whole hand was judged.")
    slips = models.JSONField(null=True, help_text="Where, each a games.core.solver.judge.Slip.")

    objects = SecretRows()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hole", "seat"], name="one_hand_for_a_seat")]
        indexes = [
            models.Index(fields=["wanted_at"], condition=models.Q(wanted_at__isnull=False), name="hand_wanted"),
            models.Index(fields=["id"], condition=models.Q(is_measured=True, lost=None), name="hand_to_judge"),
        ]

    def __str__(self) -> str:
        return f"hand {self.pk}"


def pack_times(times: tuple[int, ...]) -> str:
    return " ".join(map(str, times))


def unpack_times(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))
