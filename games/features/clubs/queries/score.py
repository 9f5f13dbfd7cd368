"""A club's score: its standings, pairs, streaks, bests and races."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from django.db.models import Prefetch, Q

from games import clock
from games.clubs import standings
from games.clubs.record import Best, Pair, Record, Tally
from games.models import Club, Match, Member, Player, Seat

PAGE = 20
PAIRED = 5  # so many leaders are set against each other; every other pair is on its members' own pages


@dataclass(frozen=True)
class Line:
    """A member, or a bot that has raced."""

    id: int
    player: Player
    is_owner: bool
    record: Record


@dataclass(frozen=True)
class Standing:
    place: int
    line: Line
    tally: Tally


@dataclass(frozen=True)
class Pairing:
    own: Line
    rival: Line
    pair: Pair


@dataclass(frozen=True)
class Holder:
    line: Line
    figure: int
    code: str = ""


def lines_of(club: Club) -> list[Line]:
    """By their wins of all time. The standings must be up to date."""
    listed = club.members.filter(Q(player__is_bot=False) | ~Q(record={}), has_left=False)
    places = listed.select_related("player").defer("pairs").order_by("id")
    lines = [Line(place.id, place.player, place.is_owner, standings.record_of(place)) for place in places]
    return sorted(lines, key=lambda line: -line.record.all_time.wins)


def all_time(lines: list[Line]) -> list[Standing]:
    return _placed([(line, line.record.all_time) for line in lines])


def this_month(club: Club, lines: list[Line]) -> list[Standing]:
    month = standings.month_of(clock.now(), club)
    return _placed([(line, line.record.in_month) for line in lines if line.record.month == month])


def leading_pairs(lines: list[Line], own: Line) -> list[Pairing]:
    leaders = [own, *[line for line in lines if line != own][: PAIRED - 1]]
    places = Member.objects.filter(id__in=[line.id for line in leaders[:-1]])
    pairs = {place.id: standings.pairs_of(place) for place in places}
    met = [(one, other) for one, other in combinations(leaders, 2) if other.id in pairs[one.id]]
    return [Pairing(one, other, pairs[one.id][other.id]) for one, other in met]


def pairs_with(lines: list[Line], own: Line) -> list[Pairing]:
    """Those who have met most often first."""
    pairs = standings.pairs_of(Member.objects.get(id=own.id))
    met = [Pairing(own, line, pairs[line.id]) for line in lines if line.id in pairs]
    return sorted(met, key=lambda pairing: -pairing.pair.races)


def bests(lines: list[Line]) -> dict[str, Holder | None]:
    """Those of people."""
    people = [line for line in lines if not line.player.is_bot]
    return {
        "streak": _longest(people, lambda record: record.streak),
        "best_streak": _longest(people, lambda record: record.best_streak),
        "score": _best(people, lambda record: record.score, min),
        "clear": _best(people, lambda record: record.clear_ms, min),
        "run": _best(people, lambda record: record.run, max),
    }


def races(club: Club, before: int | None) -> tuple[list[Match], int | None]:
    """The newest first, and the `before` of the next page."""
    finished = club.matches.filter(finished_at__isnull=False, **({"id__lt": before} if before else {}))
    seats = Prefetch("seats", Seat.objects.select_related("player").order_by("place", "number"))
    found = list(finished.order_by("-id").prefetch_related(seats)[: PAGE + 1])
    return found[:PAGE], found[PAGE - 1].id if len(found) > PAGE else None


def _placed(tallies: list[tuple[Line, Tally]]) -> list[Standing]:
    """Those with as many wins share the place."""
    placed: list[Standing] = []
    for line, tally in sorted(tallies, key=lambda each: -each[1].wins):
        is_level = bool(placed) and placed[-1].tally.wins == tally.wins
        placed.append(Standing(placed[-1].place if is_level else len(placed) + 1, line, tally))
    return placed


def _longest(lines: list[Line], streak_of: Callable[[Record], int]) -> Holder | None:
    """One win is no streak."""
    holders = [Holder(line, streak_of(line.record)) for line in lines if streak_of(line.record) > 1]
    return max(holders, key=lambda holder: holder.figure, default=None)


def _best(lines: list[Line], best_of: Callable[[Record], Best | None], pick: Callable[..., Holder]) -> Holder | None:
    holders = [Holder(line, best.figure, best.code) for line in lines if (best := best_of(line.record))]
    return pick(holders, key=lambda holder: holder.figure, default=None)
