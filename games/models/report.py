from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.player import Player
from games.names.cleaning import MAX_NAME


class Report(models.Model):
    """A name that visitors have asked the host to look at."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="reports", db_index=False)
    name = models.CharField(_("Name"), max_length=MAX_NAME, help_text="As it was then.")
    times = models.PositiveIntegerField(_("Times reported"), default=0)

    class Meta:
        verbose_name = _("reported name")
        verbose_name_plural = _("reported names")
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_report_of_a_name")]

    def __str__(self) -> str:
        return self.name
