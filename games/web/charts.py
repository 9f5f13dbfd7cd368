"""Work out the geometry of charts. Templates draw them as SVG."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.core.solver.review import Drop

LEFT, RIGHT, TOP, BOTTOM = 48, 392, 10, 146  # in the view box of parts/chart.html
MOST_POINTS = 40


class Scale(NamedTuple):
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return round(self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low or 1), 1)


class Tick(NamedTuple):
    at: float
    label: int


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    score: int
    hands: int

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 1)


class Dot(NamedTuple):
    x: float
    y: float
    filled: bool


class Trace(NamedTuple):
    points: str
    seat: int = 0
    dashed: bool = False


class Reading(NamedTuple):
    x: float
    moment: int
    figure: float


@dataclass(frozen=True)
class Chart:
    across: list[Tick]
    up: list[Tick]
    traces: Sequence[Trace] = ()
    bars: Sequence[Bar] = ()
    dots: Sequence[Dot] = ()
    readings: Sequence[Reading] = ()


class Band(NamedTuple):
    x: float
    width: float


class RaceChart(NamedTuple):
    """This is in a view box of 100 by 100, which is stretched to fit."""

    traces: list[Trace]
    band: Band | None


def round_steps(low: int, high: int, most: int = 4) -> range:
    """Return evenly spaced round numbers for an axis, from at most `low` to at least `high`."""
    steps = (factor * 10**power for power in range(9) for factor in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * most)
    return range(low // step * step, max(math.ceil(high / step), low // step + 1) * step + 1, step)


def line_chart(points: Sequence[tuple[int, float]], *, from_zero: bool = False) -> Chart:
    """Chart points that are each a time and a figure. They are evenly spaced, and dated at both ends of the axis."""
    figures, last = [figure for _, figure in points], len(points) - 1
    steps = round_steps(math.floor(min(*figures, 0) if from_zero else min(figures)), math.ceil(max(figures)))
    x, y = Scale(0, last, LEFT, RIGHT - 10), Scale(steps[0], steps[-1], BOTTOM, TOP)
    shown = [*range(0, last, math.ceil(len(points) / MOST_POINTS)), last]
    return Chart(
        across=[],
        up=[Tick(y(step), step) for step in steps],
        traces=[Trace(" ".join(f"{x(index)},{y(figures[index])}" for index in shown))],
        readings=[Reading(x(index), *points[index]) for index in shown],
    )


def reach_chart(reach: dict[int, list[int]], judged: int, drops: Sequence[Drop]) -> Chart:
    """Chart the best score in reach after each move, by seat. Better scores are higher up, so a drop goes down."""
    scores = [score for seat_scores in reach.values() for score in seat_scores]
    steps, moves = round_steps(min(scores), max(scores)), max(map(len, reach.values())) - 1
    x, y = Scale(0, moves, LEFT, RIGHT - 10), Scale(steps[0], steps[-1], TOP, BOTTOM)
    return Chart(
        across=[Tick(x(move), move) for move in round_steps(0, moves, 6) if move <= moves],
        up=[Tick(y(step), step) for step in steps],
        traces=[
            Trace(" ".join(f"{x(move)},{y(score)}" for move, score in enumerate(reach[seat])), seat, seat != judged)
            for seat in sorted(reach, key=lambda seat: seat != judged)
        ],
        dots=[Dot(x(drop.at + 1), y(reach[judged][drop.at + 1]), drop.is_mistake) for drop in drops],
    )


def race_chart(courses: Mapping[int, Sequence[int]], step: int | None) -> RaceChart | None:
    """Chart each seat's score from the deal on, with better scores higher up. Return None if nobody played a card.

    `courses` is by seat, the best first. The chart ends with the last step that changed a score, and marks `step`.
    """
    changes = [at for course in courses.values() for at in range(1, len(course)) if course[at] != course[at - 1]]
    if not changes:
        return None
    last, scores = max(changes), [score for course in courses.values() for score in course]
    x, y = Scale(0, last, 1, 99), Scale(min(scores), max(scores), 6, 94)
    traces = [
        Trace(" ".join(f"{x(at)},{y(score)}" for at, score in enumerate(course[: last + 1])), seat, index > 0)
        for index, (seat, course) in enumerate(courses.items())
    ]
    return RaceChart(traces, None if step is None else Band(x(step), round(x(1) - x(0), 1)))


def spread_chart(spread: Mapping[int, int]) -> Chart:
    low, high = min(min(spread), 0), max(max(spread), 10)
    steps = round_steps(0, max(spread.values()))
    x, y = Scale(low - 0.5, high + 0.5, LEFT, RIGHT), Scale(0, steps[-1], BOTTOM, TOP)
    width = round((x(1) - x(0)) * 0.8, 1)
    return Chart(
        across=[Tick(x(score), score) for score in round_steps(low, high, 8) if low <= score <= high],
        up=[Tick(y(step), step) for step in steps],
        bars=[
            Bar(round(x(score) - width / 2, 1), y(hands), width, round(BOTTOM - y(hands), 1), score, hands)
            for score, hands in sorted(spread.items())
        ],
    )
