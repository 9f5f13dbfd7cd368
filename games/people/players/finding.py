"""Find players."""

from django.db.models import Q

from games.core.names.cleaning import DELETED, BadName, clean_account_name, folded, looks
from games.core.solver.bots import Level
from games.core.words import gettext_noop
from games.models import FormerName, Player

TAKEN = gettext_noop("That name is taken, or looks too much like one that is.")
RESERVED = ["You", "Guest", "Bot", "Ghost", DELETED, *(level.bot_name for level in Level)]


def free_account_name(text: str, own_id: int | None = None) -> str:
    name = clean_account_name(text)
    keys = looks(name)
    signs_in = Q(username=folded(name)) | Q(id__in=FormerName.objects.filter(username=folded(name)).values("player"))
    alike = Player.objects.filter(signs_in | Q(look__in=keys) | Q(folded_look__in=keys))
    if any(key in looks(word) for word in RESERVED for key in keys) or any(other.id != own_id for other in alike):
        raise BadName(TAKEN)
    return name


def account(name: str) -> Player | None:
    return None if "\0" in name else Player.objects.filter(username=folded(name), is_active=True).first()


def is_the_only_host(player: Player) -> bool:
    """Say whether the player is a host, and no other host has an account that they can sign in to."""
    if not (player.is_staff and player.is_active):
        return False
    others = Player.objects.filter(is_staff=True, is_active=True, username__isnull=False).exclude(id=player.id)
    return not any(other.has_usable_password() for other in others)
