from django.db import models

from games.models.match import Match
from games.models.player import Player

SETTLED_AFTER = 10  # rated races; until then a rating is provisional


class Rating(models.Model):
    """A rating is stored apart from its player, so that saving an account can never write an old rating back."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="rating")
    mu = models.FloatField(default=25)
    sigma = models.FloatField(default=25 / 3)
    races = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["-mu"], condition=models.Q(races__gte=SETTLED_AFTER), name="settled_ratings"),
            models.Index(fields=["-mu"], condition=models.Q(races__lt=SETTLED_AFTER), name="provisional_ratings"),
        ]

    def __str__(self) -> str:
        return f"{self.points}?" if self.is_provisional else str(self.points)

    @property
    def points(self) -> int:
        """Return the rating on a scale that chess players know, where a newcomer has 1500."""
        return round(500 + 40 * self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.races < SETTLED_AFTER


class Ticket(models.Model):
    """A ticket stands for a player in the queue for a quick race."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    points = models.IntegerField()
    private = models.BooleanField(default=False)
    joined_at = models.BigIntegerField()
    seen_at = models.BigIntegerField(db_index=True)
    match = models.ForeignKey(Match, models.CASCADE, null=True)

    def __str__(self) -> str:
        return f"ticket of player {self.player_id}"
