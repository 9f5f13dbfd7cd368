"""Who may see a match: the one policy, for pages, sockets and the export. How much of it they see is up to `sight`.

Whoever has a match's code may see it, unless it is an attempt at a contest that is sealed to them.
"""

from collections.abc import Collection
from dataclasses import dataclass

from games import clock
from games.matches.played import PlayedHole, Seating, played_hole, seating
from games.matches.tables import find_table, read_holes, read_table
from games.models import Contest, Entry, Match
from games.protocol.table import Table
from games.solver.dealer import Solved


class Sealed(Exception):
    """Another's attempt at a contest which the viewer may yet enter, or is still playing."""


@dataclass(frozen=True)
class Visit:
    """A match that a visitor has been let into. It is all that a page has to read the match by."""

    match: Match
    player_id: int | None

    def seating(self) -> Seating:
        return seating(read_table(self.match.id), self.player_id, clock.now())

    def holes(self) -> list[PlayedHole]:
        """Those that have ended."""
        return played_holes([self.match.id], self.player_id)


def visit(match: Match, player_id: int | None) -> Visit:
    contest = match.contest
    if contest and _is_closed(match.id, contest.id, contest.sealed_until, player_id):
        raise Sealed
    return Visit(match, player_id)


def table_for_a_socket(code: str, player_id: int | None) -> Table | None:
    table = find_table(code)
    if table and _is_closed(table.id, table.contest_id, table.sealed_until, player_id):
        raise Sealed
    return table


def played_holes(match_ids: Collection[int], player_id: int | None) -> list[PlayedHole]:
    """The holes that have ended, of those of the matches that the player may see."""
    now, tables = clock.now(), read_holes(match_ids)
    allowed = (each for each in tables if not _is_closed(each.id, each.contest_id, each.sealed_until, player_id))
    return [hole for table in allowed if (hole := played_hole(table, player_id, now))]


def is_sealed(contest: Contest | None) -> bool:
    """Whether somebody may still enter it, so that its deals' numbers are a secret from everyone."""
    return contest is not None and _is_before(contest.sealed_until)


def deals_of(contest: Contest, player_id: int | None) -> list[Solved]:
    """Empty while it is sealed, and after that for a player whose attempt is still open."""
    if is_sealed(contest) or Entry.objects.filter(contest=contest, player=player_id, match__finished_at=None).exists():
        return []
    return contest.solved()


def _is_closed(match_id: int, contest_id: int | None, sealed_until: int | None, player_id: int | None) -> bool:
    if sealed_until is None:
        return False
    own = Entry.objects.filter(contest=contest_id, player=player_id).select_related("match").first()
    if own is None:
        return _is_before(sealed_until)
    return own.match.finished_at is None and own.match_id != match_id


def _is_before(moment: int | None) -> bool:
    return moment is not None and clock.now() < moment
