"""Read what the home page needs to know about its visitor."""

from datetime import tzinfo
from typing import NamedTuple

from django.db.models import QuerySet

from games.core import clock
from games.features.daily.queries import streak
from games.infrastructure.outbox import mail
from games.matches.ways import SCOPES
from games.models import Entry, Match, Player, Report
from games.models.match import live_races
from games.models.prepared import prepared

RENAME_SHOWN_FOR_MS = 7 * clock.DAY_MS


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


def daily_status(player: Player, today: int, zone: tzinfo) -> DailyStatus:
    return DailyStatus(_entries_on(today, player).first(), streak(player, zone))


@prepared
def _entries_on(day: int, player: Player) -> QuerySet[Entry]:
    return Entry.objects.filter(player=player, contest__day=day).select_related("match")


def was_just_renamed(player: Player) -> bool:
    return player.renamed_at is not None and clock.now() < player.renamed_at + RENAME_SHOWN_FOR_MS


def for_the_admin() -> dict[str, int]:
    return {"reports": Report.objects.count(), "failed_mails": mail.failed().count()}
