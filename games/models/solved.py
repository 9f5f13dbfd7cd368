"""Store the solver's results, so that they need not be worked out again."""

from django.db import models

from games.models.hole import Hand


class StockedDeal(models.Model):
    """A stocked deal is a secret one that has been solved ahead of time, and waits for a match."""

    rule = models.CharField(max_length=12)
    quality = models.CharField(max_length=12)
    deal = models.CharField(max_length=20)
    best = models.SmallIntegerField()
    best_line = models.CharField(max_length=51)

    def __str__(self) -> str:
        return f"a {self.quality} deal"


class Review(models.Model):
    hand = models.OneToOneField(Hand, models.CASCADE, primary_key=True)
    reach = models.JSONField(help_text="For each seat on the hole, the best score in reach after each move.")
    drops = models.JSONField(help_text="This hand's, each a games.core.solver.review.Drop.")

    def __str__(self) -> str:
        return f"review of hand {self.hand_id}"
