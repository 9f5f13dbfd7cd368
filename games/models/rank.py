from collections.abc import Iterable

from django.db import models

from games.core import clock
from games.core.results.handicap import Handicap
from games.core.results.tiers import Tier
from games.models.player import Player
from games.models.prepared import prepared


class Rank(models.Model):
    """A rank holds a person's handicap, so that lists need not work it out, and the best medal that they have won."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="rank")
    figure = models.FloatField(null=True, help_text="The handicap that its player sees.")
    hands = models.PositiveSmallIntegerField(default=0, help_text="How many whole hands that covers.")
    public_figure = models.FloatField(null=True, help_text="The handicap that others see.")
    public_hands = models.PositiveSmallIntegerField(default=0)
    is_account = models.BooleanField(default=False, help_text="A copy, so that the leaderboard reads no guest's row.")
    medal = models.CharField(max_length=12, blank=True, help_text="The best tier that a full window has reached.")
    medal_at = models.BigIntegerField(null=True, help_text="When the match that won it finished.")
    due_at = models.BigIntegerField(null=True, help_text="From then on it is to be worked out again.")

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="rank_due"),
            models.Index(
                fields=["public_figure", "player"],
                condition=models.Q(is_account=True, public_figure__isnull=False),
                name="rank_of_accounts",
            ),
        ]

    def __str__(self) -> str:
        return f"rank of player {self.player_id}"

    @property
    def handicap(self) -> Handicap | None:
        return None if self.figure is None else Handicap(self.figure, self.hands)

    @property
    def public_handicap(self) -> Handicap | None:
        return None if self.public_figure is None else Handicap(self.public_figure, self.public_hands)

    @property
    def best_medal(self) -> Tier | None:
        return Tier.best_of(self.medal)


@prepared
def rank_of(player: Player) -> models.QuerySet[Rank]:
    return Rank.objects.filter(player=player)


def rank_again(player_ids: Iterable[int]) -> None:
    """Have these players' ranks worked out again, in the background."""
    ranks = [Rank(player_id=player_id, due_at=clock.now()) for player_id in sorted(player_ids)]
    Rank.objects.bulk_create(ranks, update_conflicts=True, update_fields=["due_at"], unique_fields=["player"])
