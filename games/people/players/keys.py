"""A guest's key brings their games back in any browser, and at any address that the site has."""

import hashlib
import re
import secrets
import unicodedata

from django.db import transaction
from django.db.models import Exists, QuerySet
from django.utils.crypto import salted_hmac

from games.core.protocol.codes import ALPHABET
from games.models import Key, Player, Seat
from games.models.locks import lock_players
from games.models.prepared import prepared

LENGTH = 24  # 116 bits, which is too many to guess however quick the hash is
WORTH_KEEPING = 3  # A guest is offered a key once they have finished so many hands.
_DIGITS = ALPHABET[:8]  # A key begins with one, so that no run of words is taken for a key.
_TYPED = re.compile(rf"\b[{_DIGITS}](?:[\W_]*[{ALPHABET}]){{{LENGTH - 1}}}\b")


def renew(guest: Player, stamp: str) -> str:
    """Give a guest a new key, which ends any that they had.

    The key follows from the stamp of the form that asked for it. It is shown only once, and so a page that is reloaded
    has to give the same key again, rather than end the one that its guest has just put away.
    """
    seed = f"{guest.id} {stamp or secrets.token_hex()}"
    number = int(salted_hmac(__name__, seed, algorithm="sha256").hexdigest(), 16)
    key = ""
    for alphabet in (_DIGITS, *[ALPHABET] * (LENGTH - 1)):
        number, index = divmod(number, len(alphabet))
        key += alphabet[index]
    with transaction.atomic():
        lock_players([guest.id])
        guest.keys.all().delete()
        Key.objects.create(player=guest, digest=_digest(key))
    return key


def key_in(text: str) -> str | None:
    """Find a key in typed or pasted text: in any letter case, with any dashes or spaces, in a link or a message."""
    text = unicodedata.normalize("NFKC", text).lower()
    found = _TYPED.search(" ".join(re.findall(r"/key/([\w-]+)", text)) or text)
    return re.sub(r"[\W_]", "", found[0]) if found else None


def spelled(key: str) -> str:
    return "-".join(re.findall("....", key.upper()))


def guest_of(key: str) -> Player | None:
    return Player.objects.filter(keys__digest=_digest(key), is_active=True, username=None).first()


def is_worth_offering(player: Player) -> bool:
    """Say whether a player is a guest who has games to lose, and no key."""
    return player.is_guest and len(_results_with_no_key(player).all(WORTH_KEEPING)) == WORTH_KEEPING


@prepared
def _results_with_no_key(guest: Player) -> QuerySet[Seat, int]:
    finished = Seat.objects.filter(player=guest, ghost=False, finished_at__isnull=False)
    return finished.filter(~Exists(Key.objects.filter(player=guest))).values_list("id", flat=True)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
