"""Read an evening's scorecard, which has a club's live races of one day side by side."""

from collections import Counter
from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby
from typing import NamedTuple

from games.core import clock
from games.core.protocol.table import MAX_SEATS
from games.core.rules.head_start import above_the_least
from games.core.rules.places import is_win
from games.models import Club, Match, Member, Seat
from games.models.match import live_races
from games.people.members import membership

DAWN_MS = 4 * 3_600_000  # An evening goes on past midnight, until this long after it.
COLUMNS = 5
MOST_RACES = 200


class Score(NamedTuple):
    net: int  # the total less the head start, which decided the place
    is_clear: bool
    is_win: bool


class Column(NamedTuple):
    number: int
    code: str = ""  # empty for a race that is yet to come


class Line(NamedTuple):
    member: Member
    scores: list[Score | None]  # one for each column
    wins: int


@dataclass(frozen=True)
class Evening:
    is_today: bool
    ended_at: int
    races: int
    columns: list[Column]  # the latest races, and then empty ones
    lines: list[Line]  # the viewer first, and then whoever has won most


def evening_of(club: Club, player_id: int | None, zone: tzinfo, beside: Match) -> Evening | None:
    """Return a finished race's evening as far as that race or, beside a lobby, today's. With no race, return None."""
    today, day = (clock.day_of(moment - DAWN_MS, zone) for moment in (clock.now(), beside.finished_at or clock.now()))
    dawn = clock.start_of(day, zone) + DAWN_MS
    # The day is tested here, since the database would search all of a club's races for more of that day's.
    latest = live_races().filter(club=club, id__lte=beside.id).order_by("-id").values_list("id", "finished_at", "size")
    ids = [each for each, finished_at, size in latest[:MOST_RACES] if size > 1 and (finished_at or 0) >= dawn]
    seats = Seat.objects.filter(match__in=ids).select_related("match")
    races = [list(each) for _, each in groupby(seats.order_by("match", "number"), key=lambda seat: seat.match_id)]
    if not races:
        return None
    holders = membership.holders_in(club)
    scores = [_scores_in(race, holders) for race in races]
    wins = Counter(member_id for race in scores for member_id, score in race.items() if score.is_win)
    first = max(0, len(races) - COLUMNS)
    shown = scores[first:] + [{}] * (COLUMNS - len(scores))
    members = club.members.filter(id__in={each for race in scores for each in race}).select_related("player")
    ranked = sorted(members.defer("totals", "pairs"), key=lambda each: (each.player_id != player_id, -wins[each.id]))
    codes = [race[0].match.code for race in races[first:]] + [""] * (COLUMNS - len(races))
    return Evening(
        is_today=day == today,
        ended_at=races[-1][0].match.finished_at or 0,
        races=len(races),
        columns=[Column(number, code) for number, code in enumerate(codes, start=first + 1)],
        lines=[Line(each, [race.get(each.id) for race in shown], wins[each.id]) for each in ranked[: 2 * MAX_SEATS]],
    )


def _scores_in(seats: list[Seat], holders: dict[int, int]) -> dict[int, Score]:
    """Return each holder's score in one race. Of two hands that one member holds, their own counts."""
    match, places = seats[0].match, [seat.place for seat in seats]
    head_starts = above_the_least([seat.head_start if match.head_start else 0 for seat in seats])
    scores = {}
    for seat, head_start in zip(seats, head_starts, strict=True):
        if seat.member_id is not None:
            holder = holders.get(seat.member_id, seat.member_id)
            if holder == seat.member_id or holder not in scores:
                is_clear = seat.total <= 0 and not match.is_round
                scores[holder] = Score(seat.total - head_start, is_clear, is_win(seat.place, places))
    return scores
