"""Read whether the site is used and well. Days are UTC's, and bots and ghosts count nowhere."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.db.models import BigIntegerField, Case, Count, Exists, F, OuterRef, Q, QuerySet, When
from django.db.models.functions import Coalesce

from games.core import clock
from games.core.protocol.deadlines import EXPIRY_MS
from games.core.protocol.table import Ending
from games.infrastructure.jobs import QUEUES
from games.matches.presence import SILENCE_MS
from games.models import DailyCounts, Hand, Mail, Member, Notification, Process
from games.models.batches import in_batches
from games.people.members import membership

DAYS = 30
DAILY_BACKUPS = "golf-daily-????-??-??.zip"


@dataclass(frozen=True)
class Use:
    """Each count is by day, as days since the epoch."""

    days: range
    people: int  # who played on any of the days
    players: Counter[int]
    hands: Counter[int]
    back_the_next_day: Counter[int]  # of those who played on the day
    back_within_a_week: Counter[int]
    invitations_opened: Counter[int]
    invited_who_played: Counter[int]  # by the day on which they joined


def use_of_the_site() -> Use:
    today = clock.now() // clock.DAY_MS
    days = range(today - DAYS + 1, today + 1)
    players: dict[int, set[int]] = defaultdict(set)
    hands_by_day: Counter[int] = Counter()
    for day, player_id, count in in_batches(_hands_by_day_and_player(since=days[0] * clock.DAY_MS)):
        players[day].add(player_id)
        hands_by_day[day] += count

    def back_within(span: int) -> Counter[int]:
        later = {day: set().union(*(players[day + ahead] for ahead in range(1, span + 1))) for day in days}
        return Counter({day: len(players[day] & later[day]) for day in days})

    return Use(
        days=days,
        people=len(set().union(*players.values())),
        players=Counter({day: len(players[day]) for day in days}),
        hands=hands_by_day,
        back_the_next_day=back_within(1),
        back_within_a_week=back_within(7),
        invitations_opened=Counter(dict(DailyCounts.objects.filter(day__gte=days[0]).values_list())),
        invited_who_played=_invited_who_played(since=days[0] * clock.DAY_MS),
    )


def _played_hands() -> QuerySet[Hand]:
    """Return the hands that have ended, and in which a person made a move or which they chose to give up.

    A turn counts as its attempts, on the days when they were played, and not again as the race that it became.
    """
    is_given_up = Q(ending=Ending.STOPPED, seat__match__replaced_by=None)
    hands = Hand.objects.filter(seat__ghost=False, ended_at__isnull=False)
    played = hands.filter(~Q(moves=F("seat__match__given_line")) | is_given_up)
    return played.exclude(seat__match__is_by_turns=True, seat__is_provisional=False)


def _hands_by_day_and_player(since: int) -> QuerySet[Hand, tuple[int, int, int]]:
    """Count each person's hands on each day. Going over a deal again with help, as by a restart, adds no hand."""
    at_the_last_move = When(ending=Ending.EXPIRED, then=F("ended_at") - EXPIRY_MS)
    played_at = Case(at_the_last_move, default=F("ended_at"), output_field=BigIntegerField())
    hands: Any = _played_hands().alias(played_at=played_at).filter(played_at__gte=since)
    day, person = F("played_at") / clock.DAY_MS, Coalesce("seat__player__merged_into", "seat__player")
    is_unaided = Q(helped_at=None)
    deals_only_with_help = Count("hole__deal", distinct=True) - Count("hole__deal", distinct=True, filter=is_unaided)
    counted: QuerySet[Hand, tuple[int, int, int]] = hands.values_list(day, person).annotate(
        hands=Count("id", filter=is_unaided) + deals_only_with_help
    )
    return counted


def _invited_who_played(since: int) -> Counter[int]:
    """Count those who joined a club of friends after its first member, whoever owns it now, and have played in it."""
    people = Member.objects.filter(player__is_bot=False, player__merged_into=None)
    joined = people.filter(membership.IN_A_CLUB_OF_FRIENDS, joined_at__gte=since)
    friends = joined.filter(Exists(people.filter(club=OuterRef("club"), id__lt=OuterRef("id"))))
    friends = friends.exclude(id__in=membership.continuing_others())
    have_played = friends.filter(Exists(_played_hands().filter(seat__member=OuterRef("id"))))
    return Counter(moment // clock.DAY_MS for moment in have_played.values_list("joined_at", flat=True))


def queues() -> dict[str, int]:
    """Return how many jobs wait in each queue of all running processes, and how many messages in the outbox."""
    running = Process.objects.filter(seen_at__gt=clock.now() - SILENCE_MS)
    figures = list(running.values_list("figures", flat=True))
    jobs = {name: sum(each.get(f"queued_{name}", 0) for each in figures) for name in QUEUES}
    return jobs | {
        "mail": Mail.objects.filter(due_at__isnull=False).count(),
        "notifications": Notification.objects.filter(due_at__isnull=False).count(),
    }


def daily_backups_in(folder: Path) -> list[Path]:
    """List the daily backups in a folder, with the oldest first."""
    return sorted(folder.glob(DAILY_BACKUPS))
