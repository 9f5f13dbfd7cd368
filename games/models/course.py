"""Store the holes of the courses, which are the same for everyone on a site, and each player's stars."""

from django.db import models

from games.core.course.goals import Aim, Goal
from games.models.contest import Contest
from games.models.match import Match
from games.models.player import Player
from games.models.secret import KeptFromTemplates


class CourseHole(KeptFromTemplates, models.Model):
    """A hole of a course is a contest on one deal. Its row is made when it is wanted, and filled in later."""

    course = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()
    wanted_at = models.BigIntegerField(null=True, help_text="It is still to be laid out, from then on.")
    contest = models.OneToOneField(Contest, models.CASCADE, null=True, related_name="course_hole")
    quality = models.CharField(max_length=12, blank=True, help_text="Of its deal.")
    stored_goals = models.JSONField(default=list, help_text="Each a games.core.course.goals.Goal.")
    proofs = models.JSONField(default=list, help_text="For each goal, a line that meets it.")
    bot_moves = models.CharField(max_length=51, blank=True)
    bot_times = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "number"], name="one_of_each_hole_of_a_course")]
        indexes = [
            models.Index(fields=["wanted_at"], condition=models.Q(wanted_at__isnull=False), name="course_hole_wanted")
        ]

    def __str__(self) -> str:
        return f"hole {self.number} of course {self.course}"

    @property
    def goals(self) -> list[Goal]:
        return [Goal(Aim(aim), figure, spare) for aim, figure, spare in self.stored_goals]

    @property
    def par(self) -> int:
        return self.goals[0].figure


class Scorecard(models.Model):
    """A scorecard has a player's stars on a course that they have begun. Their scores are those of their entries."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="scorecards", db_index=False)
    course = models.PositiveIntegerField()
    stars = models.PositiveIntegerField(default=0, help_text="The bits that games.core.course.stars describes.")
    played_at = models.BigIntegerField(help_text="When it was begun, or a first try last ended.")
    seen_at = models.BigIntegerField(default=0, help_text="Friends' scores until then are no longer news.")
    won_in = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+", help_text="It won the trophy.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "course"], name="one_scorecard_for_a_course")]
        indexes = [models.Index(fields=["player", "played_at"], name="scorecard_lately_played")]

    def __str__(self) -> str:
        return f"scorecard {self.pk}"
