"""A sign-in link makes whoever opens it one player, with no password. Only a hash of its secret is stored."""

import hashlib

from django.db import transaction
from django.db.models import F, QuerySet

from games.core import clock
from games.core.protocol.codes import new_code
from games.models import Player, SignInLink
from games.models.locks import lock_players
from games.people.players.sessions import identify

Kind = SignInLink.Kind

# An admin's link has to reach the guest by some other way, which takes time.
GOOD_FOR_MS = {Kind.DEVICE: 600_000, Kind.ADMIN: 7 * clock.DAY_MS}
ENDED_KEYS_KEPT = 100


def new_code_for(player: Player, kind: Kind, session_key: str = "") -> str:
    """Make a link that works once, in place of the last of its kind, and return its code.

    With a session's key, the link ends when that session does.
    """
    code = new_code()
    with transaction.atomic():
        player.sign_in_links.filter(kind=kind, session_key=session_key).delete()
        limits = {"expires_at": clock.now() + GOOD_FOR_MS[kind], "uses_left": 1, "session_key": session_key}
        player.sign_in_links.create(kind=kind, digest=_digest(code), **limits)
    return code


def set_key(guest: Player, key: str) -> bool:
    """Make this the guest's one key, and say whether it is. A key that a newer one has ended never works again."""
    with transaction.atomic():
        lock_players([guest.id])
        keys = guest.sign_in_links.filter(kind=Kind.KEY)
        if known := keys.filter(digest=_digest(key)).first():
            return known.uses_left is None
        keys.update(uses_left=0)
        keys.filter(id__in=list(keys.order_by("-id").values_list("id", flat=True)[ENDED_KEYS_KEPT:])).delete()
        guest.sign_in_links.create(kind=Kind.KEY, digest=_digest(key))
    return True


def keys_of(player: Player) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(player=player, kind=Kind.KEY, uses_left=None)


def find(secret: str) -> SignInLink | None:
    """Return the link with this secret, if it still works. Only a link that ends with a session opens an account."""
    links = SignInLink.objects.filter(digest=_digest(secret), player__is_active=True).select_related("player")
    link = links.exclude(uses_left=0).exclude(expires_at__lte=clock.now()).first()
    if link is None or not link.session_key:
        return link if link and link.player.is_guest else None
    identity = identify(link.session_key)
    return link if identity and identity.player_id == link.player_id else None


def use(link: SignInLink) -> bool:
    """Take one of a link's uses, and say whether there was one left. Of all who try for the last, one succeeds."""
    with_a_use = SignInLink.objects.filter(id=link.id, uses_left__gt=0)
    return link.uses_left is None or with_a_use.update(uses_left=F("uses_left") - 1) > 0


def forget_expired() -> None:
    SignInLink.objects.filter(expires_at__lt=clock.now()).delete()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
