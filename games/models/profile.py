from django.db import models

from games.models.player import Player


class CachedTotals(models.Model):
    """A row adds up a block of a player's matches, from where the last block ended. It can be deleted at any time."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="cached_totals", db_index=False)
    until = models.BigIntegerField(help_text="When the last of its matches finished.")
    seats = models.PositiveIntegerField(help_text="How many of the player's finished seats, of any kind, it covers.")
    careers = models.BinaryField(help_text="A games.core.results.career.Career for each filter that finds any.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "until"], name="one_block_until_a_time")]

    def __str__(self) -> str:
        return f"totals of player {self.player_id}"


class Drill(models.Model):
    """A drill is a position that a player has been set, with when it is to be set again."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="drills", db_index=False)
    key = models.CharField(max_length=48, help_text="Names one from the shelf, or a move of one of the player's hands.")
    habit = models.CharField(max_length=20)
    choices = models.JSONField(null=True, help_text="Of one from a hand.")
    is_fair = models.BooleanField(default=True, help_text="If not, it proved too close to call, and is never set.")
    tries = models.PositiveIntegerField(default=0)
    was_missed = models.BooleanField(default=False, help_text="At the last try.")
    due_at = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_of_each_drill")]

    def __str__(self) -> str:
        return self.key
