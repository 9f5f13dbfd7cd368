"""Read a club's standings, head-to-heads, streaks, bests and races."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

from games.core import clock
from games.core.results.totals import Best, HeadToHead
from games.core.rules.places import places_by
from games.matches.finding import with_first_seats
from games.models import Club, Match, Member
from games.models.match import live_races
from games.people.members import membership, standings
from games.people.members.standings import MemberTotals
from games.play.turns.scores import OpenScore, open_totals

PAGE = 20
PAIRED = 5  # So many leaders are set against each other. Every other pair is on its members' own pages.


@dataclass(frozen=True)
class MemberRow:
    """A row holds a member, or a bot that has raced, with their totals."""

    member: Member
    totals: MemberTotals

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def is_owner(self) -> bool:
        return self.member.is_owner


WinsAndRaces = tuple[MemberRow, int, int]


@dataclass(frozen=True)
class Standing:
    place: int
    row: MemberRow
    wins: int
    races: int


@dataclass(frozen=True)
class Pairing:
    own: MemberRow
    rival: MemberRow
    pair: HeadToHead


@dataclass(frozen=True)
class Record:
    """A record is one of a club's bests, and who has it. A streak has no `code`, as it belongs to no one race."""

    row: MemberRow
    figure: int
    code: str = ""


def rows_of(club: Club) -> list[MemberRow]:
    """Return the members by their wins of all time. The caller has brought the standings up to date."""
    members = club.members.filter(id__in=membership.in_the_standings_of(club))
    members = members.select_related("player").defer("pairs").order_by("id")
    return sorted((MemberRow(each, standings.totals_of(each)) for each in members), key=lambda row: -row.totals.wins)


def all_time(rows: list[MemberRow], open_races: Sequence[OpenScore]) -> list[Standing]:
    return _placed(_with_open_races([(row, row.totals.wins, row.totals.races) for row in rows], open_races))


def this_month(club: Club, rows: list[MemberRow], open_races: Sequence[OpenScore]) -> list[Standing]:
    month = standings.month_of(clock.now(), club)
    closed = [
        (row, row.totals.month_wins, row.totals.month_races) if row.totals.month == month else (row, 0, 0)
        for row in rows
    ]
    return _placed([(row, wins, races) for row, wins, races in _with_open_races(closed, open_races) if races])


def leading_pairs(rows: list[MemberRow], own: MemberRow) -> list[Pairing]:
    leaders = [own, *[row for row in rows if row is not own][: PAIRED - 1]]
    members = Member.objects.filter(id__in=[row.id for row in leaders[:-1]])
    pairs = {member.id: standings.pairs_of(member) for member in members}
    met = [(one, other) for one, other in combinations(leaders, 2) if other.id in pairs[one.id]]
    return [Pairing(one, other, pairs[one.id][other.id]) for one, other in met]


def pairs_with(rows: list[MemberRow], own: MemberRow) -> list[Pairing]:
    """Return a member's head-to-head with each rival, starting with the one whom they have met most often."""
    pairs = standings.pairs_of(Member.objects.get(id=own.id))
    met = [Pairing(own, row, pairs[row.id]) for row in rows if row.id in pairs]
    return sorted(met, key=lambda pairing: -pairing.pair.races)


def bests(rows: list[MemberRow]) -> dict[str, Record | None]:
    """Return each of the club's bests. Bots hold none."""
    people = [row for row in rows if not row.member.player.is_bot]
    run = _best(people, lambda totals: totals.longest_run, max)
    return {
        "streak": _longest(people, lambda totals: totals.streak),
        "best_streak": _longest(people, lambda totals: totals.best_streak),
        "score": _best(people, lambda totals: totals.best_score, min),
        "clear": _best(people, lambda totals: totals.fastest_clear_ms, min),
        "run": run if run and run.figure else None,
    }


def races(club: Club, before: int | None) -> tuple[list[Match], int | None]:
    """Return a page of finished races, the newest first, and the `before` of the next page."""
    live = live_races().filter(club=club, finished_at__isnull=False, id__lt=before or 2**53)
    turns = club.turns.filter(race__lt=before or 2**53)
    ids = sorted(
        [
            *live.order_by("-id").values_list("id", flat=True)[: PAGE + 1],
            *turns.order_by("-race_id").values_list("race", flat=True)[: PAGE + 1],
        ],
        reverse=True,
    )
    found = Match.objects.filter(id__in=ids[:PAGE]).order_by("-finished_at", "-id").prefetch_related(with_first_seats())
    return list(found), ids[PAGE - 1] if len(ids) > PAGE else None


def _with_open_races(tallies: list[WinsAndRaces], open_races: Sequence[OpenScore]) -> list[WinsAndRaces]:
    """Add open turns to the members' wins and races, as if they closed now."""
    leads, hands = open_totals(open_races)
    return [(row, wins + leads[row.id], races + hands[row.id]) for row, wins, races in tallies]


def _placed(tallies: list[WinsAndRaces]) -> list[Standing]:
    """Place the members by their wins. Those with as many wins share the place."""
    places = places_by([(-wins,) for _, wins, _ in tallies])
    placed = [Standing(place, *tally) for place, tally in zip(places, tallies, strict=True)]
    return sorted(placed, key=lambda standing: standing.place)


def _longest(rows: list[MemberRow], streak_of: Callable[[MemberTotals], int]) -> Record | None:
    """Return the longest streak, which takes at least two wins."""
    records = [Record(row, streak_of(row.totals)) for row in rows if streak_of(row.totals) > 1]
    return max(records, key=lambda record: record.figure, default=None)


def _best(
    rows: list[MemberRow], best_of: Callable[[MemberTotals], Best | None], pick: Callable[..., Record]
) -> Record | None:
    records = [Record(row, best.figure, best.code) for row in rows if (best := best_of(row.totals))]
    return pick(records, key=lambda record: record.figure, default=None)
