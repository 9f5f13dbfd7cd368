"""Read a profile's figures, other than its skill. They cover finished matches, and only hands that are on record."""

from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby
from typing import Any

from django.db.models import Count, F

from games.core import clock
from games.core.results.totals import Totals
from games.matches import access
from games.models import Hand, Player
from games.play.careers.selection import Selection

RATINGS = 200
WEEKS = 17


@dataclass(frozen=True)
class AgainstTheBest:
    """These figures compare scores with the best possible. They leave out a sealed deal, to keep its best secret."""

    mean_off: float | None
    perfect: int


def against_the_best(selection: Selection, totals: Totals) -> AgainstTheBest:
    sealed = list(access.sealed_attempts(selection.player.id))
    hands: Any = Hand.objects.filter(seat__in=selection.seats().filter(match__in=sealed), on_record=True)
    off = [score - best for score, best in hands.values_list("score", "hole__best")] if sealed else []
    counted = totals.hands - len(off)
    return AgainstTheBest(
        (totals.off_the_best - sum(off)) / counted if counted else None, totals.perfect - off.count(0)
    )


def ratings(player: Player) -> list[tuple[int, int, int]]:
    """Return the latest rated races, the oldest first: when each ended, the rating after it, and the change."""
    seats: Any = Selection(player, is_own=True).visible_seats().filter(rating__isnull=False)
    return list(seats.values_list("finished_at", "rating", "rating_change")[:RATINGS])[::-1]


def days_played(selection: Selection, zone: tzinfo) -> dict[int, int]:
    """Count the matches on each day, from a Monday some weeks ago until today. Days are numbered from the epoch."""
    today = clock.day_of(clock.now(), zone)
    monday = clock.monday_of(today)
    days = dict.fromkeys(range(monday - 7 * (WEEKS - 1), today + 1), 0)
    # The database knows no time zones, so it is asked once for each stretch with one offset from UTC.
    for offset, stretch in groupby(list(days), key=lambda day: day * clock.DAY_MS - clock.start_of(day, zone)):
        first, *rest = stretch
        last = max([first, *rest])
        seats = selection.seats().filter(
            finished_at__gte=clock.start_of(first, zone), finished_at__lt=clock.start_of(last + 1, zone)
        )
        by_day = seats.values_list((F("finished_at") + offset) / clock.DAY_MS).annotate(matches=Count("finished_at"))
        for day, matches in by_day.order_by():
            days[min(day, last)] += matches
    return days
