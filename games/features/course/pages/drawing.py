"""Draw a course's map. Its fairway winds up through the nine holes, and scenery stands wherever there is room."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from games.core.course.stars import HOLES, stars_on
from games.core.names.labels import Nametag
from games.features.course.queries import Row
from games.play.course.progress import Progress

WIDTH, HEIGHT = 390, 330  # the view box of course/map.html
# Each route has the places of the nine holes, and then of the landmark, the pond and the bunker.
ROUTES = (
    "52 278, 146 286, 240 268, 306 204, 214 160, 112 172, 62 84, 160 50, 262 54, 346 128, 336 296, 30 200",
    "48 282, 62 180, 54 78, 146 50, 180 150, 200 264, 306 272, 332 170, 318 62, 248 106, 122 246, 120 128",
    "176 284, 282 278, 338 196, 240 172, 140 196, 48 150, 96 58, 200 54, 306 66, 62 292, 236 232, 352 122",
)
MOST_TREES, TRIES_TO_PLANT = 16, 400
FACES_AT_A_HOLE = 3


class Point(NamedTuple):
    x: int
    y: int


class Tree(NamedTuple):
    y: int
    x: int
    size: float


class Drawing(NamedTuple):
    holes: list[Point]
    fairway: str  # an SVG path
    landmark: Point
    pond: Point
    bunker: Point
    trees: list[Tree]  # the furthest first


@dataclass(frozen=True)
class Marker:
    """A marker is one hole on the map."""

    number: int
    at: Point
    is_open: bool
    is_chosen: bool
    stars: list[bool]  # It is empty until the hole has been finished.
    friends: list[Nametag]  # those who have got to this hole

    @property
    def star_count(self) -> int:
        return sum(self.stars)


@lru_cache(maxsize=64)
def drawing_of(course: int) -> Drawing:
    """Return a course's map, which is always the same. Every other course is a mirror image of its route."""
    chance, points = Random(course), []
    for pair in ROUTES[(course - 1) % len(ROUTES)].split(", "):
        x, y = (int(figure) + chance.randint(-4, 4) for figure in pair.split())
        points.append(Point(x if course % 2 else WIDTH - x, y))
    holes, (landmark, pond, bunker) = points[:HOLES], points[HOLES:]
    midway = [Point((one.x + other.x) // 2, (one.y + other.y) // 2) for one, other in pairwise(holes)]
    return Drawing(holes, _curve_through(holes), landmark, pond, bunker, _trees([*points, *midway], chance))


def markers(progress: Progress, chosen: int | None, rows: list[Row]) -> list[Marker]:
    return [
        Marker(
            number=number,
            at=at,
            is_open=progress.may_play(number),
            is_chosen=number == chosen,
            stars=stars_on(number, progress.stars) if progress.has_finished(number) else [],
            friends=[row.who for row in rows[1:] if (row.next_hole or HOLES) == number][:FACES_AT_A_HOLE],
        )
        for number, at in enumerate(drawing_of(progress.course.number).holes, start=1)
    ]


def _curve_through(points: list[Point]) -> str:
    """Return a Catmull-Rom spline, which passes through every point, as cubic Bézier curves."""
    padded, curves = [points[0], *points, points[-1]], []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        leaving = (start.x + (end.x - before.x) // 5, start.y + (end.y - before.y) // 5)
        arriving = (end.x - (after.x - start.x) // 5, end.y - (after.y - start.y) // 5)
        curves.append("C" + " ".join(map(str, (*leaving, *arriving, *end))))
    return f"M{points[0].x} {points[0].y}{''.join(curves)}"


def _trees(taken: list[Point], chance: Random) -> list[Tree]:
    trees: list[Tree] = []
    for _ in range(TRIES_TO_PLANT):
        x, y = chance.randrange(8, WIDTH - 8), chance.randrange(26, HEIGHT - 6)
        is_in_the_rough = all((x - each.x) ** 2 + (y - 12 - each.y) ** 2 > 44**2 for each in taken)
        if is_in_the_rough and all((x - each.x) ** 2 + (y - each.y) ** 2 > 19**2 for each in trees):
            trees.append(Tree(y, x, chance.choice((0.8, 0.95, 1.1))))
    return sorted(trees[:MOST_TREES])
