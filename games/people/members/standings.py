"""A club's standings follow from its results. The end of a race writes nothing: a reader adds the races since the last.

What has been added up is cached with each member, and can be thrown away at any time. A club's live races come one
after another, and so do the races that its turns become, so within each kind their ids are the order of their results.
"""

import heapq
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import islice, permutations
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from games.core.results.totals import Finish, FinishedMatch, HeadToHead, Totals
from games.core.rules.head_start import adjusted_after_race
from games.core.rules.places import places_by
from games.models import Club, Match, Member, Seat, Turn
from games.models.locks import lock_club
from games.models.match import live_races
from games.models.prepared import prepared
from games.models.results import finished_matches
from games.people.members.membership import holders_in

AT_ONCE = 500


class MemberTotals(Totals):
    """A member's totals of all time, with the figures that only a club keeps."""

    month: str = ""  # This is the month of their last race, which the next two figures are of.
    month_races: int = 0
    month_wins: int = 0
    head_start: int = 0

    def add_to_month(self, month: str, *, has_won: bool) -> None:
        if month != self.month:
            self.month, self.month_races, self.month_wins = month, 0, 0
        self.month_races += 1
        self.month_wins += has_won


class _Uncounted(NamedTuple):
    finished_at: int
    match_id: int
    is_by_turns: bool


def totals_of(member: Member) -> MemberTotals:
    return msgspec.convert(member.totals, MemberTotals, str_keys=True)


def pairs_of(member: Member) -> dict[int, HeadToHead]:
    """Return a member's head-to-head with each rival, by the id of the rival's membership."""
    return msgspec.convert(member.pairs, dict[int, HeadToHead], str_keys=True)


def month_of(moment: int, club: Club) -> str:
    return datetime.fromtimestamp(moment / 1000, ZoneInfo(club.zone)).strftime("%Y-%m")


def bring_up_to_date(club: Club) -> None:
    while _uncounted(club, 1):
        with transaction.atomic():
            club = lock_club(club.id)
            _count(club, _uncounted(club, AT_ONCE))


def clear_cache(club: Club) -> None:
    """Make the next reader count every race again, after results have changed hands. The caller holds the lock."""
    club.members.update(totals={}, pairs={})
    club.counted_to = club.turns_counted_to = 0
    club.save(update_fields=["counted_to", "turns_counted_to"])


def _uncounted(club: Club, limit: int) -> list[_Uncounted]:
    """Return the earliest results that are not in the totals yet."""
    live = _live_results(club, club.counted_to).all(limit)
    by_turns = _results_by_turns(club, club.turns_counted_to).all(limit)
    return [_Uncounted(*row) for row in islice(heapq.merge(live, by_turns), limit)]


@prepared
def _live_results(club: Club, after: int) -> QuerySet[Match, Any]:
    finished = live_races().filter(club=club, id__gt=after, finished_at__isnull=False)
    return finished.order_by("id").values_list("finished_at", "id", "is_by_turns")


@prepared
def _results_by_turns(club: Club, after: int) -> QuerySet[Turn, Any]:
    closed = Turn.objects.filter(club=club, race__gt=after)
    return closed.order_by("race_id").values_list("race__finished_at", "race", "race__is_by_turns")


def _count(club: Club, results: list[_Uncounted]) -> None:
    seats = Seat.objects.filter(match__in=[result.match_id for result in results])
    races = [match for match in finished_matches(seats) if match.is_race]
    holders = holders_in(club)
    races = [race._replace(finishes=_first_finishes(race, holders)) for race in races]
    members = Member.objects.in_bulk({finish.member_id for race in races for finish in race.finishes})
    totals: dict[int | None, MemberTotals] = {key: totals_of(member) for key, member in members.items()}
    pairs: dict[int | None, dict[int, HeadToHead]] = {key: pairs_of(member) for key, member in members.items()}
    for race in races:
        for finish in race.finishes:
            totals[finish.member_id].add(race, [finish])
            totals[finish.member_id].add_to_month(month_of(race.finished_at, club), has_won=race.is_won_by(finish))
        for own, other in permutations(race.finishes, 2):
            pairs[own.member_id].setdefault(other.member_id or 0, HeadToHead()).add(own.place, other.place)
        if race.has_head_start:
            _adjust_head_starts(race.finishes, totals)
    for key, member in members.items():
        member.totals = msgspec.to_builtins(totals[key], str_keys=True)
        member.pairs = msgspec.to_builtins(pairs[key], str_keys=True)
    Member.objects.bulk_update(members.values(), ["totals", "pairs"])
    for result in results:
        if result.is_by_turns:
            club.turns_counted_to = result.match_id
        else:
            club.counted_to = result.match_id
    club.save(update_fields=["counted_to", "turns_counted_to"])


def _first_finishes(race: FinishedMatch, holders: Mapping[int, int]) -> list[Finish]:
    """Return a race's finishes, each as its holder's, and placed among those that count: one for each holder.

    Of two hands in a race by turns the first counts, whose seat has the lower id. In a live race neither is first, so
    the holder's own counts.
    """
    first: dict[int, Finish] = {}
    continued = () if race.is_by_turns else holders
    for finish in sorted(race.finishes, key=lambda each: (each.member_id in continued, each.seat_id)):
        assert finish.member_id is not None, "every seat in a club's race is a member's"
        holder_id = holders.get(finish.member_id, finish.member_id)
        first.setdefault(holder_id, finish._replace(member_id=holder_id))
    places = places_by([(finish.place,) for finish in first.values()])
    return [finish._replace(place=place) for finish, place in zip(first.values(), places, strict=True)]


def _adjust_head_starts(finishes: Sequence[Finish], totals: Mapping[int | None, MemberTotals]) -> None:
    """Go by the people's places among themselves, so that no race against a bot changes how friends stand."""
    people = [finish for finish in finishes if not finish.is_ghost]
    places = places_by([(finish.place,) for finish in people])
    racers = [totals[finish.member_id] for finish in people]
    for racer, start in zip(racers, adjusted_after_race([each.head_start for each in racers], places), strict=True):
        racer.head_start = start
