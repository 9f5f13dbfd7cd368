"""The transaction in which a player changes, with a lock on all that the change can touch."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q

from games.lifecycle.games import played_alone
from games.matches.changes import catch_up
from games.models import Claim, Knock, Match, Member, Player, Presence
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
            in_play = list(
                Match.objects.filter(seats__player__in=reach.players, finished_at=None).values_list("id", flat=True)
            )
            yield
            _refresh_tables(set(in_play))
            transaction.on_commit(partial(_refresh_open_pages, reach.clubs, but=in_play), robust=True)
            return


def identities_of(player: Player) -> list[Player]:
    """Return a player, and then the guests who have been merged into them."""
    return [player, *player.merged_guests.order_by("id")]


def _reach_of(player_ids: list[int], *, will_delete: bool) -> _Reach:
    """Finished matches are left out, since their results never change, except those that a deletion takes with it."""
    players = {*player_ids, *Player.objects.filter(merged_into__in=player_ids).values_list("id", flat=True)}
    own = Match.objects.filter(seats__player__in=players)
    matches = set(own.filter(finished_at=None).values_list("id", flat=True))
    if will_delete:
        at_their_challenges = Match.objects.filter(contest__challenge__hand__seat__player__in=players)
        matches.update(
            played_alone(players).values_list("id", flat=True), at_their_challenges.values_list("id", flat=True)
        )
    clubs = {
        *Member.objects.filter(player__in=players).values_list("club", flat=True),
        *Knock.objects.filter(player__in=players).values_list("club", flat=True),
        *Claim.objects.filter(Q(guest__in=players) | Q(newcomer__in=players)).values_list("club", flat=True),
    }
    return _Reach(clubs, matches, players)


def _refresh_tables(match_ids: set[int]) -> None:
    """Send the change to the tables that somebody has open. It is enough to mark every reading of the rest as stale."""
    attended = set(Presence.objects.filter(match__in=match_ids).values_list("match", flat=True))
    Match.objects.filter(id__in=match_ids - attended).update(revision=F("revision") + 1)
    _refresh_matches(sorted(attended))


def _refresh_matches(match_ids: list[int]) -> None:
    for match_id in match_ids:
        with suppress(Match.DoesNotExist):
            catch_up(match_id)


def _refresh_open_pages(club_ids: set[int], but: list[int]) -> None:
    """Send the clubs' present labels and knocks to whoever has one of their other races open."""
    being_read = Presence.objects.filter(match__club__in=club_ids).exclude(match__in=but)
    _refresh_matches(sorted(set(being_read.values_list("match", flat=True))))
