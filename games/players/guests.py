"""A visitor becomes a guest by giving a name, or by playing alone without one."""

import secrets

from django.utils.translation import gettext as _

from games.models import Player


def new_guest(name: str) -> Player:
    guest = Player(name=name or _("Golfer %(number)s") % {"number": 100 + secrets.randbelow(900)}, is_named=bool(name))
    guest.set_unusable_password()
    guest.save()
    return guest


def give_a_name(guest: Player, name: str) -> None:
    guest.name, guest.is_named = name, True
    guest.save(update_fields=["name", "is_named"])
