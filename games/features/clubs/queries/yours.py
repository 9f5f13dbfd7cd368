"""List a player's clubs, and who is at each club's table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.core.protocol.table import Table
from games.features.turns.queries import TurnStatus, turn_status
from games.matches.finding import last_two_in
from games.matches.played import Racer, others_present
from games.matches.tables import read_tables
from games.models import Club, ClubPresence, Entry, Knock, Match, Member, Player, Presence, Tournament
from games.models.match import live_races
from games.models.prepared import prepared
from games.people.members import membership
from games.people.members.listing import NAMED
from games.people.members.titles import ClubTitle, title_of, titles_of
from games.play.clubs import company
from games.play.turns import finding


@dataclass(frozen=True)
class ListedClub:
    club: Club
    viewer_id: int
    table_code: str = ""
    waiting: Sequence[Racer] = ()  # those who sit in its lobby just now
    knocking: Player | None = None  # the first of those whom the viewer could let in
    is_racing: bool = False
    visiting: Collection[int] = ()  # the players who have any of its pages open

    @cached_property
    def here(self) -> list[Member]:
        """Return the first few of the other members who have one of the club's pages open."""
        others = set(self.visiting) - {self.viewer_id}
        if not others:
            return []
        found = membership.players_of(self.club).filter(player__in=others).select_related("player", "club")
        return list(found.defer("totals").order_by("id")[:NAMED])

    @cached_property
    def title(self) -> ClubTitle:
        return title_of(self.club, self.viewer_id)

    @cached_property
    def turns(self) -> TurnStatus | None:
        return turn_status(self.club, self.viewer_id)


def find_club(code: str, player_id: int | None) -> Club | None:
    """Return the club with this code, or None if there is none or the player is not a member of it."""
    club = Club.objects.filter(code=code).first()
    return club if club and membership.find(club, player_id) else None


def clubs_of(player: Player, limit: int) -> list[ListedClub]:
    """List a player's clubs: first those where somebody is waiting for them, then the most recently used.

    A club that nobody else has joined is listed while it has a turn open.
    """
    listed = _with_their_tables(prepared(_in_order_of_urgency)(player).all(2 * limit), player)
    return sorted(listed, key=lambda each: (not each.waiting, not each.knocking))[:limit]


def page_of_clubs(player: Player, start: int, size: int) -> tuple[list[ListedClub], bool]:
    """List some of a player's clubs, from a position in the order of urgency, and say whether more follow."""
    found = list(_in_order_of_urgency(player)[start : start + size + 1])
    return _with_their_tables(found[:size], player), len(found) > size


def club_titles_of(player: Player, limit: int) -> list[ClubTitle]:
    """Return the titles of a player's clubs, in the order of urgency."""
    return titles_of(_in_order_of_urgency(player)[:limit], player.id)


def as_listed(club: Club, player: Player) -> ListedClub:
    tables = read_tables([race.id for race in last_two_in(club)[:1]])
    return replace(_listed(club, next(iter(tables), None), player), visiting=company.players_at([club.id])[club.id])


def _with_their_tables(found: list[Any], player: Player) -> list[ListedClub]:
    tables = {table.club_id: table for table in read_tables([club.latest_id for club in found if club.latest_id])}
    visiting = company.players_at([club.id for club in found if club.is_visited])
    return [replace(_listed(club, tables.get(club.id), player), visiting=visiting[club.id]) for club in found]


def _in_order_of_urgency(player: Player) -> QuerySet[Any]:
    of_the_club = Match.objects.filter(club=OuterRef("id")).order_by("-id")
    open_turns = finding.open_turns(OuterRef("id"))
    own = membership.members().filter(player=player).values("club")
    clubs = Club.objects.filter(Q(is_lasting=True) | Exists(open_turns), id__in=own)
    held_at = Tournament.objects.filter(club=OuterRef("id")).order_by("-number").values("created_at")[:1]
    played = Entry.objects.filter(contest=OuterRef("contest"), player=player, score__isnull=False)
    latest = live_races().filter(club=OuterRef("id")).order_by("-id")
    is_visited = Exists(ClubPresence.objects.filter(club=OuterRef("id")))
    clubs = clubs.annotate(latest_id=Subquery(latest.values("id")[:1]), is_visited=is_visited).alias(
        attended=Exists(Presence.objects.filter(match=OuterRef("latest_id"), seats__gt=0)),
        knocked_at=Exists(Knock.objects.filter(club=OuterRef("id"), is_declined=False)),
        has_a_turn=Exists(open_turns.filter(~Exists(played))),
        used_at=Coalesce(Subquery(of_the_club.values("created_at")[:1]), Subquery(held_at)),
    )
    return clubs.order_by("-attended", "-knocked_at", "-has_a_turn", "-is_visited", "-used_at", "-latest_id", "-id")


def _listed(club: Club, table: Table | None, player: Player) -> ListedClub:
    listed = ListedClub(club, player.id)
    if table is None:  # A club that holds tournaments has no race of its own.
        return listed
    present = others_present(table, player.id)
    knocks = table.door.knocks if table.door and player.id in table.door.may_answer else ()
    knockers = [knock.player_id for knock in knocks if knock.player_id != player.id]
    # One who sits in the lobby and knocks is asking for a lost place, which is the news.
    knockers_seats = {seat.number for seat in table.seats if seat.player_id in knockers}
    return replace(
        listed,
        table_code=table.code,
        waiting=[] if table.has_begun else [each for each in present if each.number not in knockers_seats],
        knocking=Player.objects.get(id=knockers[0]) if knockers else None,
        is_racing=table.has_begun and table.finished_at is None and bool(present),
    )
