"""The frame around every change to a tournament: take its club's lock, write, tell."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.bus.notices import TournamentChanged
from games.matches import presence
from games.models import Tournament
from games.models.locks import lock_club


@contextmanager
def changing(tournament: Tournament) -> Iterator[Tournament]:
    """Gives it as it now is, and saves that afterwards."""
    with transaction.atomic():
        club = lock_club(tournament.club_id)
        fresh = club.tournaments.get(id=tournament.id)
        yield fresh
        fresh.save()
        tell_of(fresh)


def tell_of(tournament: Tournament) -> None:
    presence.publish_to_every_process(TournamentChanged(tournament.contest_id))
