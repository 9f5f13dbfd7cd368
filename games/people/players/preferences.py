"""A player's preferences are stored with them, and so follow them to every device."""

from django.db import transaction

from games.models import Player

NAMES = (
    "light",
    "four-colours",
    "left-handed",
    "highlight",
    "count-unseen",
    "steady",
    "silent",
    "muted",
    "tournament-sound",
)


def known(text: str) -> str:
    """Return the names of preferences that stand in a text, with spaces between. Any other word is left out."""
    words = text.replace(".", " ").split()
    return " ".join(name for name in NAMES if name in words)


def switched(names: str, on: str, off: str) -> str:
    """Return some names of preferences, with those in `on` added and those in `off` taken away."""
    return " ".join(name for name in known(f"{names} {on}").split() if name not in known(off).split())


def store(player: Player, names: str) -> None:
    player.preferences = names
    Player.objects.filter(id=player.id).update(preferences=names)


def switch(player: Player, on: str, off: str, default: str) -> str:
    """Switch some of a player's preferences, and return all that are on. One who has none yet begins with `default`."""
    with transaction.atomic():
        row = Player.objects.select_for_update(no_key=True).filter(id=player.id)
        stored = row.values_list("preferences", flat=True).first()
        names = switched(default if stored is None else stored, on, off)
        store(player, names)
    return names
