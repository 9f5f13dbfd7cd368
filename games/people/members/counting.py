"""Add a club's results up in memory, for each member and for each pair of them.

A club's live races come one after another, and so do the races that its turns become, so within each kind their ids are
the order of their results.
"""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import islice, permutations
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

import msgspec
from django.db.models import QuerySet

from games.core.results.totals import Finish, FinishedMatch, HeadToHead, Totals
from games.core.rules.head_start import adjusted_after_race
from games.core.rules.places import places_by
from games.models import Club, Match, Member, Seat, Turn
from games.models.match import live_races
from games.models.prepared import prepared
from games.models.results import finished_matches
from games.people.members.membership import holders_in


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


class Uncounted(NamedTuple):
    finished_at: int
    match_id: int
    is_by_turns: bool


class Count:
    """A count goes on from the members' cached totals or, if it is made afresh, begins at the club's first race."""

    def __init__(self, club: Club, *, is_afresh: bool = False) -> None:
        self.club, self._is_afresh = club, is_afresh
        self._live_to, self._turns_to = (0, 0) if is_afresh else (club.counted_to, club.turns_counted_to)
        self._totals: dict[int | None, MemberTotals] = defaultdict(MemberTotals)
        self._pairs: dict[int | None, dict[int, HeadToHead]] = defaultdict(dict)

    def uncounted(self, limit: int) -> list[Uncounted]:
        """Return the earliest results that have not been added yet."""
        live = _live_results(self.club, self._live_to).all(limit)
        by_turns = _results_by_turns(self.club, self._turns_to).all(limit)
        return [Uncounted(*row) for row in islice(heapq.merge(live, by_turns), limit)]

    def add(self, results: Sequence[Uncounted]) -> None:
        """Add the next results. Everything is read first, so the count is unchanged if the database fails."""
        seats = Seat.objects.filter(match__in=[result.match_id for result in results])
        races, holders = [match for match in finished_matches(seats) if match.is_race], holders_in(self.club)
        races = [race._replace(finishes=_first_finishes(race, holders)) for race in races]
        if not self._is_afresh:
            racers = {finish.member_id for race in races for finish in race.finishes}
            for key, member in Member.objects.in_bulk(racers - set(self._totals)).items():
                self._totals[key], self._pairs[key] = totals_of(member), pairs_of(member)
        for race in races:
            self._add_race(race)
        for result in results:
            if result.is_by_turns:
                self._turns_to = result.match_id
            else:
                self._live_to = result.match_id

    def store(self) -> None:
        """Make this count the club's cache. The caller holds the club's lock."""
        members = [
            Member(
                id=key,
                totals=msgspec.to_builtins(totals, str_keys=True),
                pairs=msgspec.to_builtins(self._pairs[key], str_keys=True),
            )
            for key, totals in self._totals.items()
        ]
        if self._is_afresh:
            self.club.members.update(totals={}, pairs={})
        Member.objects.bulk_update(members, ["totals", "pairs"])
        self.club.counted_to, self.club.turns_counted_to = self._live_to, self._turns_to
        self.club.save(update_fields=["counted_to", "turns_counted_to"])

    def _add_race(self, race: FinishedMatch) -> None:
        month = month_of(race.finished_at, self.club)
        for finish in race.finishes:
            self._totals[finish.member_id].add(race, [finish])
            self._totals[finish.member_id].add_to_month(month, has_won=race.is_won_by(finish))
        for own, other in permutations(race.finishes, 2):
            self._pairs[own.member_id].setdefault(other.member_id or 0, HeadToHead()).add(own.place, other.place)
        if race.has_head_start:
            _adjust_head_starts(race.finishes, self._totals)


def totals_of(member: Member) -> MemberTotals:
    return msgspec.convert(member.totals, MemberTotals, str_keys=True)


def pairs_of(member: Member) -> dict[int, HeadToHead]:
    """Return a member's head-to-head with each rival, by the id of the rival's membership."""
    return msgspec.convert(member.pairs, dict[int, HeadToHead], str_keys=True)


def month_of(moment: int, club: Club) -> str:
    return datetime.fromtimestamp(moment / 1000, ZoneInfo(club.zone)).strftime("%Y-%m")


@prepared
def _live_results(club: Club, after: int) -> QuerySet[Match, Any]:
    finished = live_races().filter(club=club, id__gt=after, finished_at__isnull=False)
    return finished.order_by("id").values_list("finished_at", "id", "is_by_turns")


@prepared
def _results_by_turns(club: Club, after: int) -> QuerySet[Turn, Any]:
    closed = Turn.objects.filter(club=club, race__gt=after)
    return closed.order_by("race_id").values_list("race__finished_at", "race", "race__is_by_turns")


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
