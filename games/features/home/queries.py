"""Read what the home page needs to know about its visitor."""

from datetime import datetime, tzinfo
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from games.core import clock
from games.features.daily.queries.field import mates_who_have_played
from games.features.daily.queries.streaks import streak
from games.infrastructure.outbox import mail
from games.matches.ways import PRACTICE, SCOPES
from games.models import Entry, Hand, Match, Player, Report
from games.models.match import live_races
from games.models.prepared import prepared
from games.models.results import PLAYED_WITH_HELP

RENAME_SHOWN_FOR_MS = 7 * clock.DAY_MS
MORNING, AFTERNOON = range(4, 12), range(12, 18)  # These are hours of the visitor's day.


def former_rival(player: Player, rival_id: int) -> Player | None:
    met = Player.objects.filter(id=rival_id, is_active=True, seats__match__seats__player=player)
    return met.exclude(id=player.id).first()


def last_race(player: Player, rival_id: int) -> Match | None:
    with_rivals = [scope.name for scope in SCOPES.values() if scope.has_rivals]
    raced = live_races().filter(seats__player=player, begun_at__isnull=False, scope__in=with_rivals)
    return raced.filter(seats__player=rival_id).order_by("-begun_at", "-id").first()


class DailyStatus(NamedTuple):
    entry: Entry | None
    streak: int
    friends: int  # how many have played, counted only until the player has begun

    @property
    def is_played(self) -> bool:
        return self.entry is not None and self.entry.match.finished_at is not None


def daily_status(player: Player, today: int, zone: tzinfo) -> DailyStatus:
    entry = _entries_on(today, player).first()
    return DailyStatus(entry, streak(player, zone), 0 if entry else mates_who_have_played(today, player.id))


@prepared
def _entries_on(day: int, player: Player) -> QuerySet[Entry]:
    return Entry.objects.filter(player=player, contest__day=day).select_related("match")


class AloneToday(NamedTuple):
    hands: int
    clears: int


def alone_today(player: Player, today: int, zone: tzinfo) -> AloneToday:
    """Count the hands that a player has played alone today. One with help counts as played, but not as a clear."""
    hands = _hands_alone_since(clock.start_of(today, zone), player).all()
    return AloneToday(len(hands), sum(is_on_record and score <= 0 for score, is_on_record in hands))


@prepared
def _hands_alone_since(moment: int, player: Player) -> QuerySet[Hand, Any]:
    # SQLite would not use the index for a bare boolean column.
    own = Hand.objects.filter(seat__player=player, seat__ghost__in=[False], seat__finished_at__gte=moment)
    alone = own.filter(Q(on_record=True) | PLAYED_WITH_HELP, seat__match__scope=PRACTICE.scope.name)
    return alone.values_list("score", "on_record")


def time_of_day(zone: tzinfo) -> str:
    hour = datetime.fromtimestamp(clock.now() / 1000, zone).hour
    if hour in MORNING:
        return "morning"
    return "afternoon" if hour in AFTERNOON else "evening"


def was_just_renamed(player: Player) -> bool:
    return player.renamed_at is not None and clock.now() < player.renamed_at + RENAME_SHOWN_FOR_MS


def for_the_admin() -> dict[str, int]:
    return {"reports": Report.objects.count(), "failed_mails": mail.failed().count()}
