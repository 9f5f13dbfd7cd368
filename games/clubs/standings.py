"""Standings follow from results. Nothing adds to them when a race ends: whoever needs them reads the races since.

What has been read is kept with each member, and can be thrown away at any time. A club's races come one after
another, so their ids are the order of their results.
"""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from games.clubs.record import Finish, Pair, Played, Race, Record, count
from games.models import Club, Hand, Match, Member
from games.models.locks import lock_club

AT_ONCE = 500


def record_of(member: Member) -> Record:
    return msgspec.convert(member.record, Record)


def pairs_of(member: Member) -> dict[int, Pair]:
    """By the rival's id as a member."""
    return msgspec.convert(member.pairs, dict[int, Pair], str_keys=True)


def month_of(moment: int, club: Club) -> str:
    return datetime.fromtimestamp(moment / 1000, ZoneInfo(club.zone)).strftime("%Y-%m")


def bring_up_to_date(club: Club) -> None:
    while _uncounted(club).exists():
        with transaction.atomic():
            club = lock_club(club.id)
            if matches := list(_uncounted(club).order_by("id")[:AT_ONCE]):
                _count(club, matches)


def forget(club: Club) -> None:
    """After a change to whose results they are. The caller holds the club's lock."""
    club.members.update(record={}, pairs={})
    club.counted_to = 0
    club.save(update_fields=["counted_to"])


def _uncounted(club: Club) -> QuerySet[Match]:
    return club.matches.filter(id__gt=club.counted_to, finished_at__isnull=False)


def _count(club: Club, matches: list[Match]) -> None:
    races = list(_races(club, matches))
    members = Member.objects.in_bulk({finish.member_id for race in races for finish in race.finishes})
    records = {key: record_of(member) for key, member in members.items()}
    pairs = {key: pairs_of(member) for key, member in members.items()}
    for race in races:
        count(race, records, pairs)
    for key, member in members.items():
        member.record = msgspec.to_builtins(records[key])
        member.pairs = msgspec.to_builtins(pairs[key], str_keys=True)
    Member.objects.bulk_update(members.values(), ["record", "pairs"])
    club.counted_to = matches[-1].id
    club.save(update_fields=["counted_to"])


def _races(club: Club, matches: list[Match]) -> Iterator[Race]:
    """A hand alone is no race."""
    raced = {match.id: match for match in matches if not match.is_solo}
    hands: Any = Hand.objects.filter(seat__match__in=list(raced)).order_by("seat__match", "seat__member")
    columns = [
        "seat__match",
        "seat__member",
        "seat__ghost",
        "seat__place",
        "on_record",
        "score",
        "time_ms",
        "longest_run",
    ]
    for match_id, rows in groupby(hands.values_list(*columns, named=True), key=lambda row: row.seat__match):
        match = raced[match_id]
        assert match.finished_at is not None
        finishes = [_finish(list(own)) for _, own in groupby(rows, key=lambda row: row.seat__member)]
        yield Race(match.code, month_of(match.finished_at, club), match.head_start, finishes)


def _finish(hands: list[Any]) -> Finish:
    on_record = [Played(hand.score, hand.time_ms, hand.longest_run) for hand in hands if hand.on_record]
    return Finish(hands[0].seat__member, hands[0].seat__ghost, hands[0].seat__place, on_record)
