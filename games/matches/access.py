"""Decide who may see a match, for pages, sockets and the export alike. `sight` decides how much of it they see.

Whoever has a match's code may see it, unless it is an attempt at a contest that is sealed to them, or a
club's private race, which is closed to those who were expelled, and to all but members once strangers have its link.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from games.core import clock
from games.core.protocol.table import Table
from games.core.solver.dealer import Solved
from games.matches.played import PlayedHole, Seating, played_hole, seating
from games.matches.tables import find_table, read_holes, read_table
from games.matches.ways import WAYS
from games.models import Contest, Entry, Match, Player, Seat
from games.models.contest import FOR_GOOD, UNTIL_IT_ENDS
from games.models.prepared import prepared
from games.people.members import membership


class Sealed(Exception):
    """The match is someone else's attempt at a contest which the viewer may yet enter, or is still playing."""

    def __init__(self, way: str, club_id: int | None) -> None:
        self.way, self.club_id = WAYS[way], club_id


class Withdrawn(Exception):
    """The match is that of a removed entrant in a tournament that goes on, or its tournament was called off."""

    def __init__(self, contest: Contest) -> None:
        tournament = contest.tournament
        self.link = tournament.get_absolute_url() if tournament.is_called_off else tournament.club.link


class MembersOnly(Exception):
    """The match is a private race, and the visitor has come by a link that no longer admits them."""

    def __init__(self, code: str, club_id: int) -> None:
        self.code, self.club_id = code, club_id


@dataclass(frozen=True)
class Visit:
    """A visit is a match that a visitor has been admitted to. It is a page's only way to read the match."""

    match: Match
    player_id: int | None

    def seating(self) -> Seating:
        return seating(read_table(self.match.id), self.player_id, clock.now())

    def holes(self) -> list[PlayedHole]:
        """Return the match's holes that have ended."""
        return played_holes([self.match.id], self.player_id)


def visit(match: Match, player_id: int | None) -> Visit:
    if sealed_to(player_id, [match]):
        raise Sealed(match.kind, match.club_id)
    if match.contest and match.is_withdrawn and match.finished_at is None:
        raise Withdrawn(match.contest)
    if match.private and match.club_id and shut_out(match.id, match.club_id, {player_id}):
        raise MembersOnly(match.code, match.club_id)
    return Visit(match, player_id)


def table_for_a_socket(code: str, player_id: int | None) -> Table | None:
    table = find_table(code)
    if table and not WAYS[table.played_as].is_live:
        return None
    if table and _sealed_match_ids([_Seal.on(table)], player_id):
        raise Sealed(table.played_as, table.club_id)
    if table and table.private and table.club_id and shut_out(table.id, table.club_id, {player_id}):
        raise MembersOnly(code, table.club_id)
    return None if table and is_withdrawn(table) else table


def is_withdrawn(table: Table) -> bool:
    """Say whether a table is closed to every socket, because its entrant is out of a tournament that goes on."""
    return table.is_withdrawn and table.finished_at is None


def shut_out(match_id: int, club_id: int | None, player_ids: set[int | None]) -> set[int | None]:
    """Return those of these players who may not see a private match. None stands for an anonymous visitor."""
    if club_id is None:
        return set()
    strangers = player_ids - set(Seat.objects.filter(match=match_id).values_list("player", flat=True))
    if not strangers:
        return strangers
    known = [player_id for player_id in strangers if player_id is not None]
    strangers -= set(membership.members_of(club_id).filter(player__in=known).values_list("player", flat=True))
    if membership.has_been_listed(club_id):
        return strangers
    return strangers & set(membership.expelled_from(club_id).filter(player__in=known).values_list("player", flat=True))


def played_holes(match_ids: Collection[int], player_id: int | None) -> list[PlayedHole]:
    """Return the ended holes of these matches, leaving out any match that is sealed to the player."""
    now, tables = clock.now(), read_holes(match_ids)
    closed = _sealed_match_ids([_Seal.on(table) for table in tables], player_id)
    return [hole for table in tables if table.id not in closed and (hole := played_hole(table, player_id, now))]


def is_sealed(contest: Contest | None) -> bool:
    """Say whether somebody may still enter a contest, so that its deals' numbers are a secret from everyone."""
    return contest is not None and _is_before(contest.sealed_until)


def sealed_to(player_id: int | None, matches: Iterable[Match]) -> set[int]:
    """Return the ids of those of these matches whose cards and scores are a secret from the player."""
    seals = [_Seal(match.id, match.contest_id, match.contest.sealed_until) for match in matches if match.contest]
    return _sealed_match_ids(seals, player_id)


def may_see_results(contest: Contest, player_id: int | None) -> bool:
    """Say whether a player may see others' hands in a contest, which is once they can no longer play it themselves."""
    return not with_hidden_results([contest], player_id)


def with_hidden_results(contests: Iterable[Contest], player_id: int | None) -> set[int | None]:
    """Return the ids of those of these contests whose results a player may not see."""
    return {seal.contest_id for seal in _closed([_Seal(0, each.id, each.sealed_until) for each in contests], player_id)}


def awaits_its_end(contest: Contest | None) -> bool:
    """Say whether a contest is sealed until it ends, so that its hands are in no figure that could give them away.

    A hole of the course is not, since it never ends.
    """
    return contest is not None and is_sealed(contest) and contest.sealed_until != FOR_GOOD


def in_contests_awaiting_their_end(path_to_the_match: str = "") -> Q:
    """Return the condition for a query that matches what `awaits_its_end` says of one contest."""
    return Q(**{f"{path_to_the_match}contest__sealed_until__range": (clock.now() + 1, UNTIL_IT_ENDS)})


def sealed_attempts(player_id: int) -> QuerySet[Match]:
    """Return the player's matches whose deals and best scores are a secret until their contests end."""
    return Match.objects.filter(in_contests_awaiting_their_end(), entry__player=player_id).select_related("contest")


def deals_of(contest: Contest, player_id: int | None) -> list[Solved]:
    """Return a contest's deals, or none while it is sealed or the player's own attempt is still open."""
    if is_sealed(contest) or Entry.objects.filter(contest=contest, player=player_id, match__finished_at=None).exists():
        return []
    return contest.solved()


class _Seal(NamedTuple):
    match_id: int
    contest_id: int | None
    until: int | None

    @classmethod
    def on(cls, table: Table) -> "_Seal":
        return cls(table.id, table.contest_id, table.sealed_until)


class _Attempt(NamedTuple):
    match_id: int
    finished_at: int | None


def _sealed_match_ids(seals: list[_Seal], player_id: int | None) -> set[int]:
    """Return the ids of those of these matches that are sealed to the player."""
    return {seal.match_id for seal in _closed(seals, player_id)}


def _closed(seals: list[_Seal], player_id: int | None) -> list[_Seal]:
    """Return those of these seals that keep the player out."""
    seals = [seal for seal in seals if seal.until is not None]
    own: dict[int | None, list[_Attempt]] = defaultdict(list)
    if seals and player_id:
        identities = [player_id, *_merged_into(player_id).all()]
        entries = Entry.objects.filter(contest__in={seal.contest_id for seal in seals}, player__in=identities)
        for contest_id, match_id, finished_at in entries.values_list("contest", "match", "match__finished_at"):
            own[contest_id].append(_Attempt(match_id, finished_at))
    return [seal for seal in seals if _is_sealed_to_player(seal, own[seal.contest_id])]


@prepared
def _merged_into(player_id: int) -> QuerySet[Player, int]:
    return Player.objects.filter(merged_into=player_id).values_list("id", flat=True)


def _is_sealed_to_player(seal: _Seal, own_attempts: list[_Attempt]) -> bool:
    """Say whether a match is sealed to a player who has made these attempts at its contest.

    A player has two attempts only if they entered a tournament as a guest too, and then signed in.
    """
    if not own_attempts:
        return _is_before(seal.until)
    is_playing = any(attempt.finished_at is None for attempt in own_attempts)
    return is_playing and all(attempt.match_id != seal.match_id for attempt in own_attempts)


def _is_before(moment: int | None) -> bool:
    return moment is not None and clock.now() < moment
