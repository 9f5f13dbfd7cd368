"""Find players."""

from django.db.models import Q

from games.models import Match, Player, Rating
from games.models.rating import SETTLED_AFTER
from games.names import DELETED, BadName, clean_account_name, folded, looks
from games.protocol.table import Kind
from games.solver.bots import Level

TAKEN = "That name is taken, or looks too much like one that is."
RESERVED = ["You", "Guest", "Bot", "Ghost", DELETED, *(level.bot_name for level in Level)]
LEADERS = 50


def free_account_name(text: str, own_id: int | None = None) -> str:
    name = clean_account_name(text)
    keys = looks(name)
    alike = Player.objects.filter(Q(username=folded(name)) | Q(look__in=keys) | Q(folded_look__in=keys))
    if any(key in looks(word) for word in RESERVED for key in keys) or alike.exclude(id=own_id or 0).exists():
        raise BadName(TAKEN)
    return name


def account(name: str) -> Player | None:
    return None if "\0" in name else Player.objects.filter(username=folded(name), is_active=True).first()


def former_rival(player: Player, rival_id: int) -> Player | None:
    met = Player.objects.filter(id=rival_id, is_active=True, seats__match__seats__player=player)
    return met.exclude(id=player.id).first()


def last_race(player: Player, rival_id: int) -> Match | None:
    raced = Match.objects.filter(seats__player=player, begun_at__isnull=False).exclude(kind=Kind.CHALLENGE)
    return raced.filter(seats__player=rival_id).order_by("-begun_at", "-id").first()


def bots() -> list[Player]:
    return list(Player.objects.filter(username__in=[folded(level.bot_name) for level in Level]))


def leaders(*, provisional: bool) -> list[Rating]:
    races = Q(races__lt=SETTLED_AFTER) if provisional else Q(races__gte=SETTLED_AFTER)
    return list(Rating.objects.filter(races, player__is_active=True).select_related("player").order_by("-mu")[:LEADERS])
