"""Read whether the site is used and well. Days are UTC's, and bots and ghosts count nowhere."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, QuerySet

from games.core import clock
from games.infrastructure.jobs import QUEUES
from games.models import DailyCounts, Hand, Mail, Member, Notification, Process, Seat
from games.models.batches import in_batches

DAYS = 30
DAILY_BACKUPS = "golf-daily-????-??-??.zip"


@dataclass(frozen=True)
class Use:
    """Each count is by day, as days since the epoch."""

    days: range
    players: Counter[int]
    hands: Counter[int]
    back_the_next_day: Counter[int]  # of those who played on the day
    back_within_a_week: Counter[int]
    invitations_opened: Counter[int]
    invited_who_played: Counter[int]  # by the day on which they joined


def use_of_the_site() -> Use:
    today = clock.now() // clock.DAY_MS
    days = range(today - DAYS + 1, today + 1)
    hands: Any = Hand.objects.filter(seat__in=_played(), seat__finished_at__gte=days[0] * clock.DAY_MS)
    by_player = hands.filter(score__isnull=False).values_list(F("seat__finished_at") / clock.DAY_MS, "seat__player")
    players: dict[int, set[int]] = defaultdict(set)
    hands_by_day: Counter[int] = Counter()
    for day, player_id, count in in_batches(by_player.annotate(Count("id"))):
        players[day].add(player_id)
        hands_by_day[day] += count

    def back_within(span: int) -> Counter[int]:
        later = {day: set().union(*(players[day + ahead] for ahead in range(1, span + 1))) for day in days}
        return Counter({day: len(players[day] & later[day]) for day in days})

    return Use(
        days=days,
        players=Counter({day: len(players[day]) for day in days}),
        hands=hands_by_day,
        back_the_next_day=back_within(1),
        back_within_a_week=back_within(7),
        invitations_opened=Counter(dict(DailyCounts.objects.filter(day__gte=days[0]).values_list())),
        invited_who_played=_invited_who_played(since=days[0] * clock.DAY_MS),
    )


def _played() -> QuerySet[Seat]:
    """Return people's seats in finished matches. A turn counts as its attempts, on the days when they were played."""
    return Seat.objects.filter(ghost=False, finished_at__isnull=False).exclude(
        match__is_by_turns=True, is_provisional=False
    )


def _invited_who_played(since: int) -> Counter[int]:
    joined = Member.objects.filter(joined_at__gte=since, is_owner=False, club__is_among_strangers=False)
    joined = joined.filter(Exists(_played().filter(member=OuterRef("id"))), club__holds_tournaments=False)
    return Counter(moment // clock.DAY_MS for moment in joined.values_list("joined_at", flat=True))


def queues() -> dict[str, int]:
    """Return how many jobs wait in each queue of all processes, and how many messages in the outbox."""
    figures = list(Process.objects.values_list("figures", flat=True))
    jobs = {name: sum(each.get(f"queued_{name}", 0) for each in figures) for name in QUEUES}
    return jobs | {
        "mail": Mail.objects.filter(due_at__isnull=False).count(),
        "notifications": Notification.objects.filter(due_at__isnull=False).count(),
    }


def daily_backups_in(folder: Path) -> list[Path]:
    """List the daily backups in a folder, with the oldest first."""
    return sorted(folder.glob(DAILY_BACKUPS))
