"""A report changes nothing by itself. It only puts a name on the admin's list."""

from django.db import transaction
from django.db.models import F

from games.models import Player, Report
from games.models.locks import hold_player


def report(player: Player) -> None:
    """Report a name. That of a guest who has since signed in is reported against the player whom they became."""
    holder = player.merged_into or player
    with transaction.atomic():
        if hold_player(holder.id):
            row, _ = Report.objects.get_or_create(player=holder, name=player.name)
            Report.objects.filter(id=row.id).update(times=F("times") + 1)
