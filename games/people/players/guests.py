"""A visitor becomes a guest by giving a name, or by playing alone without one."""

import secrets

from django.utils.translation import gettext as _

from games.core.names.flagging import is_flagged
from games.models import Player


def new_guest(name: str) -> Player:
    guest = Player(name=name or made_up_name(100 + secrets.randbelow(900)), is_named=bool(name))
    guest.is_flagged = is_flagged(name)
    guest.set_unusable_password()
    guest.save()
    return guest


def made_up_name(number: int) -> str:
    return _("Golfer %(number)s") % {"number": number}
