"""Wrap every change to a tournament: take its club's lock, write, and notify every process."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from games.infrastructure.bus.notices import TournamentChanged
from games.matches import presence
from games.matches.downtime import downtime
from games.models import Match, Tournament
from games.models.locks import lock_club, lock_matches


@contextmanager
def changing(tournament: Tournament) -> Iterator[Tournament]:
    """Lock a tournament and yield a fresh copy of it. After the block, save that copy and announce the change."""
    with transaction.atomic():
        club = lock_club(tournament.club_id)
        downtime.require_resumed()
        fresh = club.tournaments.get(id=tournament.id)
        yield fresh
        fresh.save()
        announce_change(fresh)


def announce_change(tournament: Tournament) -> None:
    presence.publish_to_every_process(TournamentChanged(tournament.contest_id))


def lock_its_matches(tournament: Tournament) -> QuerySet[Match]:
    matches = Match.objects.filter(contest=tournament.contest_id)
    lock_matches(list(matches.values_list("id", flat=True)))
    return matches
