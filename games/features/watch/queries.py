"""The matches that anyone may find."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Q

from games import clock
from games.matches.tables import read_tables
from games.models import Match, Presence, Seat
from games.protocol.table import Table
from games.rules.deal import COLUMN_CARDS
from games.ways import WAYS

LISTED = [way.name for way in WAYS.values() if way.is_listed]


@dataclass(frozen=True)
class Runner:
    number: int
    name: str
    guest: bool
    bot: bool
    ghost: bool
    deleted: bool
    left: int
    done: bool

    @property
    def played(self) -> int:
        return COLUMN_CARDS - self.left


@dataclass(frozen=True)
class Listing:
    """Only what every viewer may know."""

    code: str
    rule: str
    rated: bool
    hole: int
    holes: int
    watching: int
    runners: list[Runner]

    @property
    def is_round(self) -> bool:
        return self.holes > 1


def being_played(limit: int) -> list[Listing]:
    """Races before hands alone, then the newest. One with no clock counts only while a player is there."""
    someone_there = Exists(Presence.objects.filter(match=OuterRef("id"), seats__gt=0))
    running = Match.objects.filter(id__in=Match.objects.filter(due_at__isnull=False).values("id"))
    matches = running.filter(Q(seconds__gt=0) | someone_there, private=False, kind__in=LISTED)
    ids = list(matches.alias(alone=Q(size=1)).order_by("alone", "-begun_at").values_list("id", flat=True)[:limit])
    tables = {table.id: table for table in read_tables(ids)}
    return [_listing(tables[each].at(clock.now())) for each in ids if each in tables]


def recent_races(limit: int) -> list[Match]:
    races = Match.objects.filter(private=False, finished_at__isnull=False, size__gt=1, kind__in=LISTED)
    seats = Prefetch("seats", Seat.objects.select_related("player").order_by("place"))
    return list(races.order_by("-finished_at").prefetch_related(seats)[:limit])


def _listing(table: Table) -> Listing:
    runners = [
        Runner(
            number=seat.number,
            name=seat.name,
            guest=seat.guest,
            bot=seat.bot,
            ghost=seat.ghost,
            deleted=seat.deleted,
            left=seat.hand.position.left,
            done=seat.hand.done,
        )
        for seat in table.seats
    ]
    return Listing(table.code, table.rule, table.rated, table.hole.number, table.holes, table.watching, runners)
