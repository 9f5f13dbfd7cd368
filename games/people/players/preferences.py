"""A player's preferences are stored with them, and so follow them to every device."""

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


def store(player: Player, names: str) -> None:
    player.preferences = names
    Player.objects.filter(id=player.id).update(preferences=names)
