"""A key is the secret of a guest's lasting sign-in link. It is long, and works at any address that the site has."""

import re
import secrets
import unicodedata

from django.db.models import Exists, QuerySet
from django.utils.crypto import salted_hmac

from games.core.protocol.codes import ALPHABET
from games.models import Player, Seat
from games.models.prepared import prepared
from games.people.players import links

LENGTH = 24  # 116 bits, which is too many to guess however quick the hash is
WORTH_KEEPING = 3  # A guest is offered a key once they have finished so many hands.
_DIGITS = ALPHABET[:8]  # A key begins with one, so that no run of words is taken for a key.
_TYPED = re.compile(rf"\b[{_DIGITS}](?:[\W_]*[{ALPHABET}]){{{LENGTH - 1}}}\b")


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
    """Find a key in typed or pasted text: in any letter case, with any dashes or spaces, in a link or a message."""
    text = unicodedata.normalize("NFKC", text).lower()
    found = _TYPED.search(" ".join(re.findall(r"/key/([\w-]+)", text)) or text)
    return re.sub(r"[\W_]", "", found[0]) if found else None


def spelled(key: str) -> str:
    return "-".join(re.findall("....", key.upper()))


def is_worth_offering(player: Player) -> bool:
    """Say whether a player is a guest who has games to lose, and no key."""
    return player.is_guest and len(_results_with_no_key(player).all(WORTH_KEEPING)) == WORTH_KEEPING


@prepared
def _results_with_no_key(guest: Player) -> QuerySet[Seat, int]:
    finished = Seat.objects.filter(player=guest, ghost=False, finished_at__isnull=False)
    return finished.filter(~Exists(links.keys_of(guest))).values_list("id", flat=True)
