"""Read a club's standings, head-to-heads, streaks, bests and races."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.core import clock
from games.core.results.totals import Best, HeadToHead
from games.core.rules.places import places_by
from games.matches.finding import with_first_seats
from games.models import Club, Match, Member
from games.models.match import live_races
from games.people.members import membership, standings
from games.people.members.counting import MemberTotals, month_of
from games.play.turns.scores import OpenScore, open_totals

LEADERS = 8
RIVALS = 10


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


@dataclass(frozen=True)
class Standing:
    """This is a line of the scoreboard. Its wins and races count the open turns that the viewer has played."""

    place: int
    row: MemberRow
    wins: int
    races: int
    month_wins: int
    leads_the_month: bool
    is_yours: bool
    yours_against: HeadToHead | None  # This is the viewer's record against the member, if they have met.


@dataclass(frozen=True)
class Pairing:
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


def scoreboard(club: Club, rows: list[MemberRow], own: MemberRow, open_races: Sequence[OpenScore]) -> list[Standing]:
    """Place the members by their wins, as if the open turns closed now. Those with as many wins share the place."""
    month, (leads, hands), pairs = month_of(clock.now(), club), open_totals(open_races), _pairs_of(own, open_races)
    wins = [row.totals.wins + leads[row.id] for row in rows]
    month_wins = [(row.totals.month_wins if row.totals.month == month else 0) + leads[row.id] for row in rows]
    most, places = max(month_wins), places_by([(-each,) for each in wins])
    lines = [
        Standing(
            place=place,
            row=row,
            wins=won,
            races=row.totals.races + hands[row.id],
            month_wins=won_lately,
            leads_the_month=won_lately == most > 0,
            is_yours=row is own,
            yours_against=pairs.get(row.id),
        )
        for place, row, won, won_lately in zip(places, rows, wins, month_wins, strict=True)
    ]
    return sorted(lines, key=lambda line: line.place)


def top_of(lines: list[Standing]) -> list[Standing]:
    """Return the first lines of a scoreboard, with the viewer's and that of a leader of the month wherever they are."""
    in_form = next((line for line in lines if line.leads_the_month), None)
    return [line for index, line in enumerate(lines) if index < LEADERS or line.is_yours or line is in_form]


def rivals_of(rows: list[MemberRow], own: MemberRow, open_races: Sequence[OpenScore]) -> list[Pairing]:
    """Return a member's head-to-head with the rivals whom they have met most often."""
    pairs = _pairs_of(own, open_races)
    met = [Pairing(row, pairs[row.id]) for row in rows if row.id in pairs]
    return sorted(met, key=lambda pairing: -pairing.pair.races)[:RIVALS]


def bests(rows: list[MemberRow]) -> dict[str, Record | None]:
    """Return each of the club's bests. Bots hold none."""
    people = [row for row in rows if not row.member.player.is_bot]
    run = _best(people, lambda totals: totals.longest_run, max)
    return {
        "best_streak": _longest_streak(people),
        "score": _best(people, lambda totals: totals.best_score, min),
        "clear": _best(people, lambda totals: totals.fastest_clear_ms, min),
        "run": run if run and run.figure else None,
    }


def races(club: Club, count: int, before: int | None = None) -> tuple[list[Match], int | None]:
    """Return so many finished races, the newest first, and the `before` that leads to the older ones."""
    live = live_races().filter(club=club, finished_at__isnull=False, id__lt=before or 2**53)
    turns = club.turns.filter(race__lt=before or 2**53)
    ids = sorted(
        [
            *live.order_by("-id").values_list("id", flat=True)[: count + 1],
            *turns.order_by("-race_id").values_list("race", flat=True)[: count + 1],
        ],
        reverse=True,
    )
    found = Match.objects.filter(id__in=ids[:count]).order_by("-finished_at", "-id")
    return list(found.prefetch_related(with_first_seats())), ids[count - 1] if len(ids) > count else None


def _pairs_of(row: MemberRow, open_races: Sequence[OpenScore]) -> dict[int, HeadToHead]:
    """Return a member's record against each rival, as if the open turns closed now."""
    member = Member.objects.only("pairs").filter(id=row.id).first()
    pairs = standings.pairs_of(member) if member else {}
    for race in open_races:
        places = {each.hand.holder_id: each.place for each in race.rows}
        if own := places.pop(row.id, None):
            for rival_id, place in places.items():
                pairs.setdefault(rival_id, HeadToHead()).add(own, place)
    return pairs


def _longest_streak(rows: list[MemberRow]) -> Record | None:
    """Return the longest streak, which takes at least two wins."""
    records = [Record(row, row.totals.best_streak) for row in rows if row.totals.best_streak > 1]
    return max(records, key=lambda record: record.figure, default=None)


def _best(
    rows: list[MemberRow], best_of: Callable[[MemberTotals], Best | None], pick: Callable[..., Record]
) -> Record | None:
    records = [Record(row, best.figure, best.code) for row in rows if (best := best_of(row.totals))]
    return pick(records, key=lambda record: record.figure, default=None)
