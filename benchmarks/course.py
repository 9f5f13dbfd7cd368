"""Play freshly laid out courses with simulated players, to see how hard each is."""

from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from games.core.course.courses import NAMED, Course
from games.core.course.laying_out import Layout, lay_out
from games.core.course.stars import ALL_STARS, HOLES, is_won, stars_for, stars_on
from games.core.rules.deal import Deal
from games.core.rules.line import Line
from games.core.solver.casual import Casual

SITES, PLAYERS = 6, 40
MOST_TRIES = 20 * HOLES  # A simulated player gives up after this many on one course.


class Outcome(NamedTuple):
    """This is how one site's version of a course went."""

    first_stars: float
    tries_a_hole: float
    bots_stars: int
    seconds_a_hole: float


def stars_of(line: Line, hole: int, layout: Layout, deal: Deal) -> int:
    return stars_for(hole, [each.goal.is_met(deal.columns, line) for each in layout.goals])


def play(course: Course) -> Outcome:
    began = process_time()
    layouts = {hole: lay_out(course.plan(hole)) for hole in range(1, HOLES + 1)}
    seconds = (process_time() - began) / HOLES
    deals = {hole: Deal.numbered(layout.deal.number) for hole, layout in layouts.items()}
    casual = {hole: Casual(deal, course.plan(hole).rule, Random()) for hole, deal in deals.items()}

    def try_at(hole: int) -> int:
        return stars_of(casual[hole].line(), hole, layouts[hole], deals[hole])

    first_stars, all_tries = [], []
    for _ in range(PLAYERS):
        stars, tries = sum(map(try_at, layouts)), HOLES
        first_stars.append(stars.bit_count())
        holes = cycle(layouts)
        while not is_won(stars) and tries < MOST_TRIES:
            if not all(stars_on(hole := next(holes), stars)):
                stars, tries = stars | try_at(hole), tries + 1
        all_tries.append(tries)
    bots = sum(stars_of(layout.bot_line, hole, layout, deals[hole]) for hole, layout in layouts.items())
    return Outcome(fmean(first_stars), fmean(all_tries) / HOLES, bots.bit_count(), seconds)


def main() -> None:
    print(f"Each course is laid out {SITES} times, and {PLAYERS} casual players play each of those.")
    with ProcessPoolExecutor(2) as workers:
        for course in NAMED:
            sites = list(workers.map(play, [course] * SITES))
            tries, bots = [each.tries_a_hole for each in sites], [each.bots_stars for each in sites]
            print(
                f"{course.number:2} {course.name:16}",
                f"casual: {fmean(each.first_stars for each in sites):4.1f} of {ALL_STARS} stars at the first try,",
                f"{fmean(tries):.2f} tries a hole to win (worst site {max(tries):.2f});",
                f"{course.bot.bot_name}: {fmean(bots):4.1f} stars (at most {max(bots)});",
                f"{fmean(each.seconds_a_hole for each in sites):.2f} s to lay out a hole",
            )
