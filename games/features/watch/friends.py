"""Find the matches that a player's club-mates are playing now, among those that the player may come across.

That is a listed match, or a race of one of the player's own clubs. An attempt at a contest is neither, so nothing here
shows a deal that the player could still play.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games.core import clock
from games.core.protocol.deadlines import is_still
from games.core.protocol.table import Table
from games.matches.finding import listed
from games.matches.preview import Preview, RacerPreview, preview
from games.matches.tables import read_tables
from games.matches.ways import WAYS
from games.models import Presence, Seat
from games.people.members import membership

LOOKED_AT = 12  # Only a table says who is still at it, so no more than these are read for one viewer.


@dataclass(frozen=True)
class FriendsRace:
    match: Preview
    seat_number: int  # the friend's

    @property
    def friend(self) -> RacerPreview:
        return next(each for each in self.match.racers if each.racer.number == self.seat_number)

    @property
    def rivals(self) -> list[RacerPreview]:
        return [each for each in self.match.racers if each.racer.number != self.seat_number]


class _Seated(NamedTuple):
    player_id: int
    match_id: int
    club_id: int | None
    is_listed: bool


def races_of_friends(viewer_id: int | None, limit: int) -> list[FriendsRace]:
    return races_by_viewer([viewer_id], limit).get(viewer_id, []) if viewer_id else []


def races_by_viewer(viewer_ids: Collection[int], limit: int) -> dict[int, list[FriendsRace]]:
    """Return the live matches of each viewer's club-mates: races before hands alone, and then the newest first.

    A viewer who has none is left out.
    """
    found, now = _friends_by_match(viewer_ids), clock.now()
    tables = {table.id: table for table in read_tables({each for matches in found.values() for each in matches})}
    previews = {table.id: preview(table, now) for table in tables.values() if not is_still(table, now)}
    races = {}
    for viewer_id, matches in found.items():
        own = [
            FriendsRace(previews[match_id], seat)
            for match_id, friends in matches.items()
            if match_id in previews and (seat := _seat_to_watch(tables[match_id], viewer_id, friends)) is not None
        ]
        if own:
            races[viewer_id] = sorted(own, key=lambda race: not race.rivals)[:limit]
    return races


def _seat_to_watch(table: Table, viewer_id: int, friends: set[int]) -> int | None:
    """Return the number of the first seat that has one of these friends at it, or None if the viewer is racing too."""
    if table.seat_of(viewer_id) or table.finished_at is not None:
        return None
    absent = table.absent
    return next((seat.number for seat in table.people if seat.player_id in friends and seat not in absent), None)


def _friends_by_match(viewer_ids: Collection[int]) -> dict[int, dict[int, set[int]]]:
    """Return, for each viewer, the newest matches that they may come across, with their club-mates in each."""
    own = membership.members_among_friends().filter(player__in=viewer_ids)
    mates = membership.members_among_friends().filter(
        club__in=own.values("club"), player__in=_in_play().values("player")
    )
    racing_in = _grouped(mates.values_list("club", "player"))
    if not racing_in:
        return {}
    seats = _in_play().filter(player__in=set[int]().union(*racing_in.values())).order_by("-match")
    is_listed = Exists(listed().filter(id=OuterRef("match")))
    rows: Any = seats.values_list("player", "match", "match__club", is_listed)
    seated = [_Seated(*row) for row in rows]

    found = {}
    for viewer_id, clubs in _grouped(own.filter(club__in=racing_in).values_list("player", "club")).items():
        friends = set[int]().union(*(racing_in[club] for club in clubs)) - {viewer_id}
        in_sight = [each for each in seated if each.player_id in friends and (each.is_listed or each.club_id in clubs)]
        matches = _grouped([(each.match_id, each.player_id) for each in in_sight])
        found[viewer_id] = dict(list(matches.items())[:LOOKED_AT])
    return found


def _in_play() -> QuerySet[Seat]:
    """Return people's seats in matches that can be watched, have begun, and have a racer connected."""
    attended = Presence.objects.filter(seats__gt=0).values("match")
    watchable = [way.name for way in WAYS.values() if way.is_listed]
    # SQLite would not use the index for a bare boolean column.
    seats = Seat.objects.filter(match__in=attended, ghost__in=[False], finished_at=None)
    return seats.filter(match__begun_at__isnull=False, match__kind__in=watchable)


def _grouped(pairs: Collection[tuple[int, int]] | QuerySet[Any, tuple[int, int]]) -> dict[int, set[int]]:
    groups = defaultdict(set)
    for key, value in pairs:
        groups[key].add(value)
    return groups
