"""Read the listed matches, which anyone may find."""

import random

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from games.core import clock
from games.core.protocol.deadlines import is_still
from games.core.protocol.table import Table
from games.core.rules.deal import COLUMN_CARDS
from games.matches.finding import listed, with_first_seats
from games.matches.preview import Preview, preview
from games.matches.tables import read_tables
from games.models import Hand, Match, Presence, Seat
from games.models.prepared import prepared

FINISH_MS = 15_000
BOT_RACES_A_DAY = 20
LOOKED_AT = 30  # Only a table says when its last move was, so no more than these are read.


def being_played(limit: int) -> list[Preview]:
    """Return previews of live matches: still ones last, races before solo hands, and then the newest first.

    A match with no clock counts only while a player is connected to it.
    """
    tables, now = _tables_with(_newest_running().all(2 * limit)), clock.now()
    return [preview(table, now) for table in sorted(tables, key=lambda table: is_still(table, now))[:limit]]


def worth_watching(player_id: int | None) -> list[str]:
    """Return the codes of the live races in which a person is playing, other than the viewer's own.

    Rated races come first, then those with more people, then the newer ones.
    """
    own = Seat.objects.filter(match=OuterRef("id"), player=player_id)
    races = _running().filter(_someone_there(), ~Exists(own), size__gt=1)
    races = races.alias(people=Count("seats", filter=Q(seats__ghost=False))).order_by("-rated", "-people", "-begun_at")
    return [table.code for table in _tables_of(races[:LOOKED_AT]) if not is_still(table, clock.now())]


def recent_races(limit: int) -> list[Match]:
    return list(_finished().prefetch_related(with_first_seats())[:limit])


def rerun_after(code: str | None) -> Match | None:
    """Return the next race to replay after the one with this code, or None once all have been shown.

    The replays go from the newest back, through the last day's one-hole races in which a person played a card.
    """
    seen = _finished().filter(code=code).values_list("finished_at", flat=True).first()
    moved = Hand.objects.filter(seat__match=OuterRef("id"), seat__ghost=False, hole__number=1, score__lt=COLUMN_CARDS)
    earlier = _finished().filter(finished_at__range=(clock.now() - clock.DAY_MS, seen - 1 if seen else clock.now()))
    return earlier.filter(Exists(moved), hole_count=1).first()


def rerun_of_the_bots() -> Match | None:
    """Return one of the bots' recent races to replay, or None until they have raced enough for one day.

    Replaying them keeps a screen that is left on from filling the database.
    """
    lately = _finished().filter(finished_at__gte=clock.now() - clock.DAY_MS).filter(~_has_a_person())
    races = list(lately[:BOT_RACES_A_DAY])
    return random.choice(races) if len(races) == BOT_RACES_A_DAY else None


def is_on(code: str | None) -> bool:
    """Say whether a person is connected to a live match, and playing."""
    tables = _tables_of(_running().filter(_someone_there(), code=code))
    return any(not is_still(table, clock.now()) for table in tables)


def is_deserted(code: str | None) -> bool:
    return _running().filter(_has_a_person(), code=code).exists() and not is_on(code)


def is_unlisted(code: str | None) -> bool:
    """Say whether a match may no longer be shown to strangers, as when one of its names has been flagged."""
    return code is not None and not listed().filter(code=code).exists()


def has_just_finished(code: str | None) -> bool:
    """Say whether a race finished so recently that its last moves may still be on the screen."""
    return _finished().filter(code=code, finished_at__gt=clock.now() - FINISH_MS).exists()


@prepared
def _newest_running() -> QuerySet[Match, int]:
    matches = _running().filter(Q(seconds__gt=0) | _someone_there())
    return matches.alias(alone=Q(size=1)).order_by("alone", "-begun_at").values_list("id", flat=True)


def _tables_of(matches: QuerySet[Match]) -> list[Table]:
    return _tables_with(list(matches.values_list("id", flat=True)))


def _tables_with(ids: list[int]) -> list[Table]:
    tables = {table.id: table for table in read_tables(ids)}
    return [tables[each] for each in ids if each in tables]


def _running() -> QuerySet[Match]:
    return listed().filter(id__in=Match.objects.filter(due_at__isnull=False).values("id"))


def _finished() -> QuerySet[Match]:
    return listed().filter(finished_at__isnull=False, size__gt=1).order_by("-finished_at")


def _has_a_person() -> Exists:
    return Exists(Seat.objects.filter(match=OuterRef("id"), ghost=False))


def _someone_there() -> Exists:
    return Exists(Presence.objects.filter(match=OuterRef("id"), seats__gt=0))
