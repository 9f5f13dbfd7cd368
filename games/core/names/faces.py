"""A face is a player's small picture: a golf ball with a hat, put together from symbols that every page has."""

import random
from functools import lru_cache

from msgspec import Struct

BACKS = ("#c8433a", "#d9722b", "#b8901c", "#5c9a35", "#1f9a7d", "#2389b8", "#3f66cc", "#7757c9", "#ad4bb0", "#cc4c85")
TINTS = ("#1b1e27", "#ffd166", "#ff8f80", "#8fd3ff", "#9be8b4", "#d3b8ff", "#7a4a21", "#0c4f8a")
HATS = ("cap", "visor", "bobble", "brim", "bow", "tuft")
EYES = ("dots", "glad", "wink", "glasses", "shades")
MOUTHS = ("smile", "grin", "oh", "whiskers")


class Face(Struct, frozen=True, gc=False):
    back: str
    tint: str
    parts: tuple[str, ...]


NOBODY = Face("#6f7b76", TINTS[0], ("ball",))
BEST_LINE = Face(BACKS[2], TINTS[0], ("robot",))


# A face's number below this is a seed, from which its parts are drawn. From here on its digits name the parts.
FIRST_CHOSEN = 1_000_000_000
_ROOM = 50  # This is the base of those digits, so that a list can grow at its end and leave every chosen face as it is.
_CHOICES = (BACKS, TINTS, EYES, MOUTHS, HATS)


def number_of(back: str, tint: str, eyes: str, mouth: str, hat: str) -> int:
    """Return the number under which the face with these parts is stored, which is the same for every player."""
    index = 0
    for choices, chosen in zip(_CHOICES, (back, tint, eyes, mouth, hat), strict=True):
        index = index * _ROOM + choices.index(chosen)
    return FIRST_CHOSEN + index


def next_seed(number: int) -> int:
    """Return the number of another face that is drawn by chance."""
    return (number + 1) % FIRST_CHOSEN


@lru_cache(maxsize=1024)
def face_of(player_id: int, number: int, *, is_bot: bool, is_deleted: bool) -> Face:
    if is_deleted:
        return NOBODY
    if number >= FIRST_CHOSEN:
        return _chosen_face(number - FIRST_CHOSEN)
    chance = random.Random(player_id + (number << 32))
    back, tint = chance.choice(BACKS), chance.choice(TINTS)
    if is_bot:
        return Face(back, tint, ("robot",))
    return Face(back, tint, ("ball", chance.choice(EYES), chance.choice(MOUTHS), chance.choice(HATS)))


def _chosen_face(index: int) -> Face:
    places = reversed(range(len(_CHOICES)))
    back, tint, *parts = (each[index // _ROOM**place % _ROOM] for each, place in zip(_CHOICES, places, strict=True))
    return Face(back, tint, ("ball", *parts))
