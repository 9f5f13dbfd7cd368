"""A visitor becomes a guest by giving a name."""

from games.models import Player


def new_guest(name: str) -> Player:
    guest = Player(name=name)
    guest.set_unusable_password()
    guest.save()
    return guest
