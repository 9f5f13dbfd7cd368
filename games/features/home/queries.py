"""A rival who is to be raced again."""

from games.models import Match, Player
from games.ways import SCOPES


def former_rival(player: Player, rival_id: int) -> Player | None:
    met = Player.objects.filter(id=rival_id, is_active=True, seats__match__seats__player=player)
    return met.exclude(id=player.id).first()


def last_race(player: Player, rival_id: int) -> Match | None:
    with_rivals = [scope.name for scope in SCOPES.values() if scope.has_rivals]
    raced = Match.objects.filter(seats__player=player, begun_at__isnull=False, scope__in=with_rivals)
    return raced.filter(seats__player=rival_id).order_by("-begun_at", "-id").first()
