"""Take one's identity to another device with no password: by a code that works once."""

from games.core import clock
from games.core.protocol.codes import new_code
from games.models import Player, Transfer
from games.people.players.sessions import identify

GOOD_FOR_MS = 600_000
FROM_AN_ADMIN_GOOD_FOR_MS = 7 * clock.DAY_MS  # It has to reach the guest by some other way.


def offer(session_key: str) -> None:
    """Make a transfer code for a session, replacing any earlier one."""
    fresh = {"code": new_code(), "expires_at": clock.now() + GOOD_FOR_MS}
    Transfer.objects.update_or_create(session_key=session_key, defaults=fresh)


def offer_to_a_guest(guest: Player) -> Transfer:
    """Make an admin's transfer code for a guest who has lost their browser, replacing any earlier one."""
    fresh = {"code": new_code(), "expires_at": clock.now() + FROM_AN_ADMIN_GOOD_FOR_MS}
    return Transfer.objects.update_or_create(guest=guest, defaults=fresh)[0]


def on_offer(session_key: str | None) -> Transfer | None:
    return Transfer.objects.filter(session_key=session_key, expires_at__gt=clock.now()).first()


def find(code: str) -> Transfer | None:
    return Transfer.objects.filter(code=code, expires_at__gt=clock.now()).first()


def player_of(transfer: Transfer) -> Player | None:
    """Return the player whom a code signs in, or None once a sign-out, a new password or a block ends its session.

    An admin's code ends when its guest signs up.
    """
    if transfer.guest:
        return transfer.guest if transfer.guest.is_guest else None
    identity = identify(transfer.session_key)
    return Player.objects.get(id=identity.player_id) if identity else None


def use(transfer: Transfer) -> bool:
    """Use up a code, and say whether this caller was the one who did. Of all who try, only one succeeds."""
    deleted, _ = Transfer.objects.filter(id=transfer.id, code=transfer.code).delete()
    return deleted > 0
