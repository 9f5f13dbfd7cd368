"""Lay out a calendar of days played, with a column for each week."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from games.core.clock import EPOCH

PITCH, SIDE = 22, 19  # from one square to the next, and across one
WIDTH, HEIGHT = 374, 174  # the view box of profiles/calendar.html
SHADES = (1, 3, 8)  # the fewest matches in a day for each darker shade


class Square(NamedTuple):
    x: int
    y: int
    date: date
    matches: int
    shade: int

    @property
    def centre(self) -> tuple[float, float]:
        """Return where the square is, in percentages of the calendar's width and height."""
        return round(100 * (self.x + SIDE / 2) / WIDTH, 1), round(100 * (self.y + SIDE / 2) / HEIGHT, 1)


class Calendar(NamedTuple):
    squares: list[Square]
    months: list[Square]  # the first Monday of each month
    played: list[Square]


def calendar(days: Mapping[int, int]) -> Calendar:
    """Lay out a square for each day, given the number of matches on each. The first of the days must be a Monday."""
    squares = [
        Square(
            PITCH * (index // 7),
            PITCH * (index % 7),
            EPOCH + timedelta(day),
            matches,
            sum(matches >= least for least in SHADES),
        )
        for index, (day, matches) in enumerate(days.items())
    ]
    months = [square for square in squares[:-7:7] if square.date.day <= 7]
    return Calendar(squares, months, [square for square in squares if square.matches])
