"""Count the days in a row on which a player has played the daily deal, wherever in the world they were."""

from datetime import tzinfo
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet

from games.core import clock
from games.models import Entry, Player
from games.models.contest import in_time
from games.models.prepared import prepared


class Sitting(NamedTuple):
    """A sitting is a moment at which a player came for a day's deal, by the calendar of one time zone."""

    day: int
    at: int
    zone: tzinfo

    def follows(self, earlier: "Sitting") -> bool:
        """Say whether no day was missed since an earlier sitting, by the calendar of either."""
        gaps = (
            self.day - earlier.day,
            self.day - clock.day_of(earlier.at, self.zone),
            clock.day_of(self.at, earlier.zone) - earlier.day,
        )
        return min(gaps) <= 1


def streak(player: Player, zone: tzinfo, until: int | None = None) -> int:
    """Count the days in a row on which a player has a result, up to today or to the day `until`.

    The streak is not broken if that last day is unplayed, nor by an attempt that is still open. An attempt from before
    time zones were stored is taken to have been made in `zone`.
    """
    moment = clock.now() if until is None else clock.start_of(until, zone)
    days, later = 0, Sitting(clock.day_of(moment, zone), moment, zone)
    for number, begun_at, its_zone, score in _attempts_up_to(player, until).all():
        sitting = Sitting(number, begun_at, ZoneInfo(its_zone) if its_zone else zone)
        if not later.follows(sitting):
            break
        days, later = days + (score is not None), sitting
    return days


@prepared
def _attempts_up_to(player: Player, day: int | None) -> QuerySet[Entry, Any]:
    """Return the day, start, zone and score of each daily attempt that is scored or open, the latest first."""
    attempts = in_time().filter(
        Q(score__isnull=False) | Q(match__finished_at=None), player=player, contest__day__isnull=False
    )
    if day is not None:
        attempts = attempts.filter(contest__day__number__lte=day)
    columns = ("contest__day__number", "match__begun_at", "zone", "score")
    return attempts.order_by("-contest__day__number").values_list(*columns)
