"""Read the leaderboard."""

from django.db.models import Q

from games.models import Player, Rating
from games.models.rating import SETTLED_AFTER

LEADERS = 50


def bots() -> list[Player]:
    return list(Player.objects.filter(is_bot=True))


def leaders(*, provisional: bool) -> list[Rating]:
    races = Q(races__lt=SETTLED_AFTER) if provisional else Q(races__gte=SETTLED_AFTER)
    shown = Rating.objects.filter(races, player__is_active=True, player__is_flagged=False)
    return list(shown.select_related("player").order_by("-mu")[:LEADERS])
