"""A contest is a set of deals that many play, each once and in a match of their own."""

from datetime import date, timedelta

from django.db import models

from games.core import clock
from games.core.solver.dealer import Quality, Solved
from games.models.match import Match
from games.models.player import Player
from games.models.secret import KeptFromTemplates

LAST_ZONE_MS = 12 * 3_600_000  # The last time zone is this far behind UTC.
FIRST_DAY = (date(2026, 1, 1) - clock.EPOCH).days  # Its deal is number 1, and none before it can be caught up.
UNTIL_IT_ENDS = 2**53  # This `sealed_until` never comes. The seal is lifted when the tournament or the turn ends.
FOR_GOOD = 2**54  # This one is never lifted, since somebody may always be new to a hole of the course.


class Contest(KeptFromTemplates, models.Model):
    path = models.CharField(max_length=40, help_text="Of its page.")
    rule = models.CharField(max_length=12)
    seconds = models.PositiveIntegerField(help_text="For each hole; 0 is no clock.")
    sealed_until = models.BigIntegerField(null=True, help_text="Until then its cards are for those who have finished.")

    def __str__(self) -> str:
        return f"contest {self.pk}"

    def solved(self) -> list[Solved]:
        return [Solved(int(each.deal), each.best, each.best_line) for each in self.deals.order_by("hole")]


class ContestDeal(KeptFromTemplates, models.Model):
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="deals", db_index=False)
    hole = models.PositiveSmallIntegerField()
    deal = models.CharField(max_length=20)
    best = models.SmallIntegerField()
    best_line = models.CharField(max_length=51)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "hole"], name="one_deal_for_a_contests_hole")]

    def __str__(self) -> str:
        return f"hole {self.hole} of contest {self.contest_id}"


class Entry(models.Model):
    """An entry is a player's one attempt at a contest."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries")
    match = models.OneToOneField(Match, models.CASCADE, related_name="entry")
    score = models.SmallIntegerField(null=True, help_text="Once its match has finished, unless it expired.")
    time_ms = models.BigIntegerField(default=0)
    admitted_at = models.BigIntegerField(default=0, help_text="When it came late, or back, into its tournament.")
    points = models.PositiveSmallIntegerField(default=0, help_text="For the season, once its tournament has finished.")
    is_late = models.BooleanField(db_default=False, help_text="It caught up on a past day, and is in no rank.")
    zone = models.CharField(max_length=64, blank=True, db_default="", help_text="By whose calendar a day was played.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "player"], name="one_attempt_at_a_contest")]
        indexes = [models.Index(fields=["contest", "is_late", "score"], name="entry_standings")]

    def __str__(self) -> str:
        return f"entry {self.pk}"


def in_time() -> models.QuerySet[Entry]:
    """Return the entries that count in ranks, streaks and weeks, which is all but the days that were caught up."""
    return Entry.objects.filter(is_late=False)


class Day(models.Model):
    """A day links a date to the contest for its daily deal."""

    number = models.IntegerField(primary_key=True, help_text="Its date, as days since the epoch.")
    contest = models.OneToOneField(Contest, models.CASCADE, related_name="day")
    quality = models.CharField(max_length=12, default=Quality.WINNABLE.value, help_text="Of its deal.")
    bots_match = models.OneToOneField(
        Match, models.SET_NULL, null=True, related_name="+", help_text="The bots play its deal in this, with no entry."
    )

    def __str__(self) -> str:
        return str(self.date)

    def get_absolute_url(self) -> str:
        return f"/daily/{self.date}/"

    @property
    def date(self) -> date:
        return clock.EPOCH + timedelta(self.number)

    @property
    def serial(self) -> int:
        """Return the number by which players know the day's deal."""
        return self.number - FIRST_DAY + 1

    @property
    def ends_at(self) -> int:
        """Return the moment when the day has ended everywhere, so that nobody can still begin its deal."""
        return (self.number + 1) * clock.DAY_MS + LAST_ZONE_MS
