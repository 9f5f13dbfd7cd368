"""The transaction in which a player changes, with a lock on all that the change can touch."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q

from games.lifecycle.deleting import next_batch_of
from games.matches.changes import catch_up
from games.models import Claim, Knock, Match, Member, Player, Presence, Seat
from games.models.locks import lock_clubs, lock_matches, lock_players, lock_queue
from games.people.members import weeks


class _Reach(NamedTuple):
    """The ids of the rows that a change to some players can touch."""

    clubs: set[int]
    matches: set[int]
    players: set[int]


@contextmanager
def changing_players(*players: Player, will_delete: bool = False) -> Iterator[None]:
    """Lock these players, read them again, and afterwards bring every table at which they show up to date.

    Their clubs and matches have to be locked first, and a player may join another until their own row is locked. If
    one has, all of the locks are given up and taken again.
    """
    player_ids = [player.id for player in players]
    while True:
        with transaction.atomic():
            lock_queue()
            reach = _reach_of(player_ids, will_delete=will_delete)
            lock_clubs(reach.clubs)
            lock_matches(reach.matches)
            lock_players(reach.players)
            if _reach_of(player_ids, will_delete=will_delete) != reach:
                transaction.set_rollback(True)
                continue
            if will_delete or len(players) > 1:  # Daily hands are about to go, or to change players.
                weeks.keep_last_weeks(reach.clubs)
            for player in players:
                player.refresh_from_db()
            in_play = _in_play(reach.players)
            yield
            _refresh_tables(in_play)
            transaction.on_commit(partial(_refresh_open_pages, reach.clubs, but=in_play), robust=True)
            return


def identities_of(player: Player) -> list[Player]:
    """Return a player, and then the guests who have been merged into them."""
    return [player, *player.merged_guests.order_by("id")]


def _reach_of(player_ids: list[int], *, will_delete: bool) -> _Reach:
    """Return what to lock. Finished matches never change, so they are left out unless they are about to be deleted."""
    players = {*player_ids, *Player.objects.filter(merged_into__in=player_ids).values_list("id", flat=True)}
    matches = _in_play(players)
    for batch in map(next_batch_of, players if will_delete else ()):
        matches.update(batch.matches, Match.objects.filter(contest__in=batch.challenges).values_list("id", flat=True))
    clubs = {
        *Member.objects.filter(player__in=players).values_list("club", flat=True),
        *Knock.objects.filter(player__in=players).values_list("club", flat=True),
        *Claim.objects.filter(Q(guest__in=players) | Q(newcomer__in=players)).values_list("club", flat=True),
    }
    return _Reach(clubs, matches, players)


def _in_play(player_ids: set[int]) -> set[int]:
    """Return the ids of the unfinished matches in which these players, or their ghosts, have seats."""
    # Naming both values lets SQLite use the index to skip every finished seat.
    seats = Seat.objects.filter(player__in=player_ids, ghost__in=[False, True], finished_at=None)
    return set(seats.values_list("match", flat=True))


def _refresh_tables(match_ids: set[int]) -> None:
    """Send the change to the tables that somebody has open. It is enough to mark every reading of the rest as stale."""
    attended = set(Presence.objects.filter(match__in=match_ids).values_list("match", flat=True))
    Match.objects.filter(id__in=match_ids - attended).update(revision=F("revision") + 1)
    _refresh_matches(sorted(attended))


def _refresh_matches(match_ids: list[int]) -> None:
    for match_id in match_ids:
        with suppress(Match.DoesNotExist):
            catch_up(match_id)


def _refresh_open_pages(club_ids: set[int], but: set[int]) -> None:
    """Send the clubs' present labels and knocks to whoever has one of their other races open."""
    being_read = Presence.objects.filter(match__club__in=club_ids).exclude(match__in=but)
    _refresh_matches(sorted(set(being_read.values_list("match", flat=True))))
