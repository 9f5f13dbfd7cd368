"""A report changes nothing by itself. What the host then does, the player cannot undo."""

from contextlib import suppress

from django.db.models import F

from games import clock
from games.features.accounts.services import recheck_sockets, show_afresh
from games.models import Player, Report
from games.names.cleaning import BadName
from games.names.flagging import is_flagged
from games.players.finding import free_account_name
from games.players.guests import made_up_name


def report(player: Player) -> None:
    row, _ = Report.objects.get_or_create(player=player, name=player.name)
    Report.objects.filter(id=row.id).update(times=F("times") + 1)


def rename(player: Player, name: str) -> None:
    """The name that an account chose still signs it in."""
    if player.is_guest:
        player.take_name(name)
    else:
        player.former_username = player.former_username or player.username or ""
        player.take_account_name(name)
    player.renamed_at = clock.now()
    player.save()
    player.reports.all().delete()
    show_afresh(player)


def block(player: Player) -> None:
    player.is_active, player.is_flagged = False, True
    player.save()
    player.reports.all().delete()
    show_afresh(player)
    recheck_sockets(player.id)


def unblock(player: Player) -> None:
    player.is_active, player.is_flagged = True, is_flagged(player.name)
    player.save()


def plain_name_for(player: Player) -> str:
    """One that no account has, so that a guest can still sign up under it."""
    number = 1000 + player.id
    while True:
        with suppress(BadName):
            return free_account_name(made_up_name(number), player.id)
        number += 1
