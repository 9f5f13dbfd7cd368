"""A key is the secret of a guest's lasting sign-in link. It is long, and works at any address that the site has."""

import re
import secrets

from django.db.models import Exists, QuerySet
from django.utils.crypto import salted_hmac

from games.core.protocol.codes import ALPHABET, as_pasted
from games.models import Player, Seat
from games.models.prepared import prepared
from games.people.players import links

LENGTH = 24  # 116 bits, which is too many to guess however quick the hash is
WORTH_KEEPING = 3  # A guest is offered a key once they have finished so many hands.
_DIGITS = ALPHABET[:8]  # A key begins with one, so that no run of words is taken for a key.
MOST_READINGS = 8
_ANYHOW = re.compile(rf"\b(?=([{_DIGITS}](?:\W*[{ALPHABET}]){{{LENGTH - 1}}})\b)")
_AS_SHOWN = re.compile(rf"\b[{_DIGITS}][{ALPHABET}]{{3}}(\W?)(?:[{ALPHABET}]{{4}}\1){{4}}[{ALPHABET}]{{4}}\b")


def renew(guest: Player, stamp: str) -> str | None:
    """Make a guest a new key, which ends any that they had. Return None if this form's key has been ended already.

    The key follows from the form's random stamp. It is shown only once, and so a page that is reloaded has to come to
    the same key again, rather than end the one that its guest has just put away.
    """
    seed = f"{guest.id} {stamp or secrets.token_hex()}"
    number = int(salted_hmac("games.players.keys", seed, algorithm="sha256").hexdigest(), 16)
    key = ""
    for alphabet in (_DIGITS, *[ALPHABET] * (LENGTH - 1)):
        number, index = divmod(number, len(alphabet))
        key += alphabet[index]
    return key if links.set_key(guest, key) else None


def key_in(text: str) -> str | None:
    """Find a key in typed or pasted text: in any letter case, with any dashes or spaces, in a link or a message.

    A time before a key, or the words after a code, can be read as a key too. So the reading that opens something is
    preferred, and failing that one counts only if it is written in even groups, as a key is shown.
    """
    text = as_pasted(text)
    text = " ".join(re.findall(r"/key/([\w-]+)", text)) or text
    as_shown = [re.sub(r"\W", "", found[0]) for found in _AS_SHOWN.finditer(text)]
    readings = dict.fromkeys([*as_shown, *(re.sub(r"\W", "", found) for found in _ANYHOW.findall(text))])
    opening = [key for key in list(readings)[:MOST_READINGS] if links.find(key)]
    return next(iter(opening or as_shown), None)


def spelled(key: str) -> str:
    return "-".join(re.findall("....", key.upper()))


def is_worth_offering(player: Player) -> bool:
    """Say whether a player is a guest who has games to lose, and no key."""
    return player.is_guest and len(_results_with_no_key(player).all(WORTH_KEEPING)) == WORTH_KEEPING


@prepared
def _results_with_no_key(guest: Player) -> QuerySet[Seat, int]:
    finished = Seat.objects.filter(player=guest, ghost=False, finished_at__isnull=False)
    return finished.filter(~Exists(links.keys_of(guest))).values_list("id", flat=True)
