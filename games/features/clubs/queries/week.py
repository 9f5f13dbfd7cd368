"""Read a club's week: its members' daily deals from Monday to Sunday, and the points that those give."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from games.core import clock
from games.core.rules.places import places_by
from games.matches import access
from games.models import Claim, Club, Day, Entry, Member

DAYS, DAYS_THAT_COUNT = 7, 5


@dataclass(frozen=True)
class Cell:
    """A cell is one member's daily deal. It has neither score nor code while the viewer can still play that day."""

    has_played: bool = False
    score: int | None = None
    code: str = ""
    points: int = 0


@dataclass(frozen=True)
class WeekRow:
    place: int
    member: Member
    points: int
    cells: list[Cell]


@dataclass(frozen=True)
class Week:
    days: list[Day]
    rows: list[WeekRow]  # the leader first
    is_over: bool  # Nobody can still play any of its days.

    @property
    def leaders(self) -> list[Member]:
        return [row.member for row in self.rows if row.place == 1 and row.points]

    @property
    def has_been_played(self) -> bool:
        return any(cell.has_played for row in self.rows for cell in row.cells)


def week_of(club: Club, members: list[Member], day: int, viewer_id: int) -> Week:
    """Return the week that a day is in, as one member may see it. Those who joined after its end have no part in it."""
    monday = clock.monday_of(day)
    days = [Day(number) for number in range(monday, monday + DAYS)]
    members = [member for member in members if member.joined_at < days[-1].ends_at]
    stored = Day.objects.filter(number__range=(monday, monday + DAYS - 1)).select_related("contest")
    hidden = {each.number for each in stored if not access.may_see_results(each.contest, viewer_id)}
    results = _results(club, members, [each.contest_id for each in stored])
    columns = [_cells(results[each.number], is_hidden=each.number in hidden) for each in days]

    cells = [[column.get(member.id, Cell()) for column in columns] for member in members]
    points = [sum(sorted(cell.points for cell in row)[-DAYS_THAT_COUNT:]) for row in cells]
    places = places_by([(-each,) for each in points])
    rows = [WeekRow(*row) for row in zip(places, members, points, cells, strict=True)]
    all_have_played_sunday = len(results[days[-1].number]) == len(members)
    is_over = not hidden and (clock.now() >= days[-1].ends_at or all_have_played_sunday)
    return Week(days, sorted(rows, key=lambda row: row.place), is_over)


def _results(club: Club, members: list[Member], contests: list[int]) -> dict[int, dict[int, tuple[int, str]]]:
    """Return each score with its match's code, by the day and the member.

    A membership that a friend has given to a new browser has its former guest's days too.
    """
    own = {member.player_id: member.id for member in members}
    given = Claim.objects.filter(club=club, given_seats__isnull=False).values_list("guest", "newcomer")
    member_ids = {guest: own[newcomer] for guest, newcomer in given if newcomer in own} | own
    entries: Any = Entry.objects.filter(contest__in=contests, player__in=member_ids, score__isnull=False)
    results: dict[int, dict[int, tuple[int, str]]] = defaultdict(dict)
    for day, player_id, score, code in entries.order_by("id").values_list(
        "contest__day", "player", "score", "match__code"
    ):
        results[day].setdefault(member_ids[player_id], (score, code))
    return results


def _cells(results: dict[int, tuple[int, str]], *, is_hidden: bool) -> dict[int, Cell]:
    """Return a day's cells by the member. Playing gives one point, and one more for each club-mate who did worse."""
    if is_hidden:
        return {member_id: Cell(has_played=True) for member_id in results}
    scores = sorted(score for score, _ in results.values())
    return {
        member_id: Cell(True, score, code, 1 + len(scores) - bisect_right(scores, score))
        for member_id, (score, code) in results.items()
    }
