"""Work out the geometry of charts. Every coordinate is a percentage, so a chart stretches and its words do not."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.core.results.tiers import Tier
from games.core.solver.review import Drop

LEFT, RIGHT, TOP, BOTTOM = 0, 98, 4, 100
MOST_POINTS = 40
ROOM_IN_A_TREND = 0.4  # in cards, above and below the line
BARS_START_AT = (1, 3, 5, 8, 12, 16)  # cards left; before these is the bar of the clears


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


class TierLine(NamedTuple):
    at: float
    tier: Tier


class Bar(NamedTuple):
    """A bar counts the hands that left from `least` to `most` cards. The clears have no `least`, the last no `most`."""

    least: int | None
    most: int | None
    hands: int
    height: int

    @property
    def top(self) -> int:
        return 100 - self.height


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
    y: float
    moment: int
    figure: float


@dataclass(frozen=True)
class Chart:
    across: list[Tick]
    up: list[Tick]
    traces: Sequence[Trace] = ()
    tiers: Sequence[TierLine] = ()
    dots: Sequence[Dot] = ()
    readings: Sequence[Reading] = ()


class Band(NamedTuple):
    x: float
    width: float


class RaceChart(NamedTuple):
    traces: list[Trace]
    band: Band | None


def round_steps(low: int, high: int, most: int = 4) -> range:
    """Return evenly spaced round numbers for an axis, from at most `low` to at least `high`."""
    steps = (factor * 10**power for power in range(9) for factor in (1, 2, 5))
    step = next(step for step in steps if high - low <= step * most)
    return range(low // step * step, max(math.ceil(high / step), low // step + 1) * step + 1, step)


def line_chart(points: Sequence[tuple[int, float]], *, from_zero: bool = False) -> Chart:
    """Chart points that are each a time and a figure. They are evenly spaced, and dated at both ends of the axis."""
    figures = [figure for _, figure in points]
    steps = round_steps(math.floor(min(*figures, 0) if from_zero else min(figures)), math.ceil(max(figures)))
    y = Scale(steps[0], steps[-1], BOTTOM, TOP)
    return replace(_line(points, y), up=[Tick(y(step), step) for step in steps])


def trend_chart(points: Sequence[tuple[int, float]]) -> Chart:
    """Chart a handicap between the lines of the tiers, with the next tier in sight. A better one is higher up."""
    figures = [figure for _, figure in points]
    next_tier = Tier.above(figures[-1]) or Tier.SCRATCH
    best, worst = min(*figures, next_tier.limit) - ROOM_IN_A_TREND, max(*figures, next_tier.limit) + ROOM_IN_A_TREND
    y = Scale(best, worst, TOP, BOTTOM)
    return replace(
        _line(points, y), tiers=[TierLine(y(tier.limit), tier) for tier in Tier if best < tier.limit < worst]
    )


def _line(points: Sequence[tuple[int, float]], y: Scale) -> Chart:
    last = len(points) - 1
    x = Scale(0, last, LEFT, RIGHT)
    shown = [*range(0, last, math.ceil(len(points) / MOST_POINTS)), last]
    readings = [Reading(x(index), y(points[index][1]), *points[index]) for index in shown]
    return Chart([], [], [Trace(" ".join(f"{each.x},{each.y}" for each in readings))], readings=readings)


def reach_chart(reach: dict[int, list[int]], judged: int, drops: Sequence[Drop]) -> Chart:
    """Chart the best score in reach after each move, by seat. Better scores are higher up, so a drop goes down."""
    scores = [score for seat_scores in reach.values() for score in seat_scores]
    steps, moves = round_steps(min(scores), max(scores)), max(map(len, reach.values())) - 1
    x, y = Scale(0, moves, LEFT, RIGHT), Scale(steps[0], steps[-1], TOP, BOTTOM)
    return Chart(
        across=[Tick(x(move), move) for move in round_steps(0, moves, 6) if move <= moves],
        up=[Tick(y(step), step) for step in steps],
        traces=[
            Trace(" ".join(f"{x(move)},{y(score)}" for move, score in enumerate(reach[seat])), seat, seat != judged)
            for seat in sorted(reach, key=lambda seat: seat != judged)
        ],
        dots=[Dot(x(drop.at + 1), y(reach[judged][drop.at + 1]), drop.is_mistake) for drop in drops],
    )


def race_chart(paths: Mapping[int, Sequence[int]], step: int | None) -> RaceChart | None:
    """Chart each seat's score from the deal on, with better scores higher up. Return None if nobody played a card.

    `paths` is by seat, the best first. The chart ends with the last step that changed a score, and marks `step`.
    """
    changes = [at for path in paths.values() for at in range(1, len(path)) if path[at] != path[at - 1]]
    if not changes:
        return None
    last, scores = max(changes), [score for path in paths.values() for score in path]
    x, y = Scale(0, last, 1, 99), Scale(min(scores), max(scores), 6, 94)
    traces = [
        Trace(" ".join(f"{x(at)},{y(score)}" for at, score in enumerate(path[: last + 1])), seat, index > 0)
        for index, (seat, path) in enumerate(paths.items())
    ]
    return RaceChart(traces, None if step is None else Band(x(step), round(x(1) - x(0), 1)))


def spread_chart(spread: Mapping[int, int]) -> list[Bar]:
    """Group the numbers of hands, which are given by their score, into a few bars."""
    hands = [0] * (len(BARS_START_AT) + 1)
    for score, count in spread.items():
        hands[bisect_right(BARS_START_AT, score)] += count
    ranges = zip((None, *BARS_START_AT), (*(start - 1 for start in BARS_START_AT), None), strict=True)
    return [
        Bar(least, most, count, math.ceil(100 * count / max(*hands, 1)))
        for (least, most), count in zip(ranges, hands, strict=True)
    ]
