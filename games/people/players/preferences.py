"""A player's preferences are stored with them, and so follow them to every device."""

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from games.core.course.courses import NAMED
from games.models import Player

# The named courses win a back and a cloth by turns. Each prize is called after its course's scene.
PRIZES = {f"{'back' if course.number % 2 else 'cloth'}-{course.scene}": course for course in NAMED}

# A player has one cloth and one back, and the first of each is the default. Each name is also a class in the CSS.
CLOTHS = {
    "cloth-green": _("Green table"),
    "cloth-blue": _("Blue table"),
    "cloth-claret": _("Claret table"),
    "cloth-slate": _("Slate table"),
    "light": _("Light table"),
} | {name: _(course.name) for name, course in PRIZES.items() if name.startswith("cloth")}
BACKS = {
    "back-blue": _("Blue cards"),
    "back-tartan": _("Tartan cards"),
    "back-dawn": _("Dawn cards"),
    "back-night": _("Night cards"),
} | {name: _(course.name) for name, course in PRIZES.items() if name.startswith("back")}
SWITCHES = ("four-colours", "left-handed", "highlight", "count-unseen", "steady", "silent", "muted", "tournament-sound")
NAMES = (*CLOTHS, *BACKS, *SWITCHES)


def is_available(name: str, courses_won: int) -> bool:
    return name not in PRIZES or PRIZES[name].number <= courses_won


def known(text: str, courses_won: int = 0) -> str:
    """Return the names of preferences that stand in a text, with spaces between.

    Any other word is left out, and so is a prize that has not been won. Of several cloths or backs, the last stands.
    """
    words = [word for word in text.replace(".", " ").split() if is_available(word, courses_won)]
    by_kind = [[word for word in words if word in choices] for choices in (CLOTHS, BACKS)]
    chosen = {named[-1] for named in by_kind if named} | {word for word in words if word in SWITCHES}
    return " ".join(name for name in NAMES if name in chosen)


def switched(names: str, on: str, off: str, courses_won: int = 0) -> str:
    """Return some names of preferences, with those in `on` added and those in `off` taken away."""
    unwanted = off.replace(".", " ").split()
    return " ".join(name for name in known(f"{names} {on}", courses_won).split() if name not in unwanted)


def store(player: Player, names: str) -> None:
    player.preferences = names
    Player.objects.filter(id=player.id).update(preferences=names)


def switch(player: Player, on: str, off: str, default: str) -> str:
    """Switch some of a player's preferences, and return all that are on. One who has none yet begins with `default`."""
    with transaction.atomic():
        row = Player.objects.select_for_update(no_key=True).filter(id=player.id)
        stored = row.values_list("preferences", flat=True).first()
        names = switched(default if stored is None else stored, on, off, player.courses_won)
        store(player, names)
    return names
