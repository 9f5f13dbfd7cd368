"""Read a club's week: its members' daily deals from Monday to Sunday, and the points that those give."""

from dataclasses import dataclass

from games.core import clock
from games.core.rules.places import places_by, points_by
from games.matches import access
from games.models import Club, Day, Member
from games.people.members import weeks
from games.people.members.listing import with_names
from games.people.members.weeks import DAYS, DailyHand

DAYS_THAT_COUNT = 5


@dataclass(frozen=True)
class Cell:
    """A cell is one member's daily deal. It has neither score nor code while the viewer can still play that day."""

    has_played: bool = False
    score: int | None = None
    code: str = ""
    points: int = 0


UNPLAYED = Cell()


@dataclass(frozen=True)
class WeekRow:
    place: int
    member: Member
    points: int
    cells: list[Cell]

    @property
    def has_played(self) -> bool:
        return any(cell.has_played for cell in self.cells)


@dataclass(frozen=True)
class Week:
    days: list[Day]
    rows: list[WeekRow]  # the leader first
    is_over: bool  # Nobody can still play any of its days.

    @property
    def has_been_played(self) -> bool:
        return any(row.has_played for row in self.rows)


@dataclass(frozen=True)
class LastWeek:
    leaders: list[Member]
    is_over: bool


def this_week(members: list[Member], today: int, viewer_id: int) -> Week:
    """Return the week that a day is in, as one member may see it. A day that they can still play gives no points."""
    monday = clock.monday_of(today)
    stored = Day.objects.filter(number__range=(monday, monday + DAYS - 1)).select_related("contest")
    hands = weeks.week_of(members, monday)
    sealed = access.with_hidden_results([each.contest for each in stored], viewer_id)
    return _week(monday, members, hands, {each.number for each in stored if each.contest_id in sealed})


def last_week(club: Club, today: int) -> LastWeek:
    """Return who led the week before the one that a day is in, among those who were in the club at its end.

    Its leaders are the same for everybody. Its Sunday is past for whoever asks, so they can no longer play it.
    """
    monday = clock.monday_of(today) - DAYS
    members, hands = weeks.past_week(club, monday)
    week = _week(monday, members, hands, hidden=set())
    leaders = club.members.filter(id__in=[row.member.id for row in week.rows if row.place == 1 and row.points])
    return LastWeek(list(with_names(leaders).order_by("id")), week.is_over)


def _week(monday: int, members: list[Member], hands: weeks.Week, hidden: set[int]) -> Week:
    days = [Day(number) for number in range(monday, monday + DAYS)]
    by_day = [{key: hand for key, week in hands.items() if (hand := week[index])} for index in range(DAYS)]
    columns = [_cells(played, is_hidden=day.number in hidden) for day, played in zip(days, by_day, strict=True)]

    cells = [[column.get(member.id, UNPLAYED) for column in columns] for member in members]
    points = [sum(sorted(cell.points for cell in row)[-DAYS_THAT_COUNT:]) for row in cells]
    places = places_by([(-each,) for each in points])
    rows = [WeekRow(*row) for row in zip(places, members, points, cells, strict=True)]
    is_over = not hidden and (clock.now() >= days[-1].ends_at or len(by_day[-1]) == len(members))
    return Week(days, sorted(rows, key=lambda row: (row.place, not row.has_played)), is_over)


def _cells(hands: dict[int, DailyHand], *, is_hidden: bool) -> dict[int, Cell]:
    """Return a day's cells, by the member's id."""
    if is_hidden:
        return {member_id: Cell(has_played=True) for member_id in hands}
    points = points_by([hand.score for hand in hands.values()])
    return {
        member_id: Cell(True, hand.score, hand.code, won)
        for (member_id, hand), won in zip(hands.items(), points, strict=True)
    }
