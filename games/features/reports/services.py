"""A report changes nothing by itself. It only puts a name on the admin's list."""

from django.db import transaction
from django.db.models import F

from games.models import Player, Report
from games.models.locks import hold_player


def report(player: Player, *, is_a_repeat: bool = False) -> None:
    """Report a name. That of a guest who has since signed in is reported against the player whom they became.

    A visitor's repeat adds nothing to a report that is still on the list.
    """
    holder = player.merged_into or player
    with transaction.atomic():
        if hold_player(holder.id):
            row, is_new = Report.objects.get_or_create(player=holder, name=player.name)
            if is_new or not is_a_repeat:
                Report.objects.filter(id=row.id).update(times=F("times") + 1)
