"""A club's lock lasts until the transaction ends. It is taken before that of any match."""

from games.models import Club


def lock_club(club_id: int) -> Club:
    """Gives the club as it now is."""
    return Club.objects.select_for_update(no_key=True).get(id=club_id)
