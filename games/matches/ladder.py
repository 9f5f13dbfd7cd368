"""The bots are a ladder: a player who has beaten one is offered the next."""

from typing import NamedTuple

from django.db.models import QuerySet

from games.core.solver.bots import Level
from games.matches.ways import BOTS
from games.models import Seat
from games.models.prepared import prepared


class Rung(NamedTuple):
    level: Level
    is_beaten: bool
    is_next: bool


def ladder_of(player_id: int | None) -> list[Rung]:
    """Return the bots from the easiest up. The next is the one above the best that has been beaten, or else the top."""
    beaten = set(_levels_beaten(player_id).all()) if player_id else set()
    levels = list(Level)
    best = max((index for index, level in enumerate(levels) if level.code in beaten), default=-1)
    return [
        Rung(level, level.code in beaten, index == min(best + 1, len(levels) - 1)) for index, level in enumerate(levels)
    ]


@prepared
def _levels_beaten(player_id: int) -> QuerySet[Seat, str]:
    wins = Seat.objects.filter(
        player=player_id, ghost=False, place=1, match__scope=BOTS.scope.name, match__chosen=False
    )
    losers = Seat.objects.filter(match__in=wins.values("match"), place__gt=1, player__is_bot=True)
    return losers.values_list("player__level", flat=True).distinct()
