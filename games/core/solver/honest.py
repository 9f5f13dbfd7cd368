"""The honest player advises from a `View` of a position, so it cannot know the order of the stock.

A choice is a whole run, since all that matters after the next draw is the layout. Each choice is tried against
shuffles of the unseen cards, the same shuffles for all. With few unseen cards, every order is worked out instead.
"""

import math
import random
from enum import IntEnum
from statistics import fmean, stdev
from typing import NamedTuple

from games.core.rules.line import DRAW, Line, Move
from games.core.solver.runs import Runs, cards_left
from games.core.solver.shuffles import Shuffles
from games.core.solver.view import View

EXACT_UP_TO = 3  # With this many unseen cards or fewer, every order of them is worked out.
MOST_CHOICES = 48
MISTAKE_CARDS = 0.25  # the least difference in the mean score that is worth calling a mistake
STANDARD_ERRORS = 3.5  # by which a mistake must also be worse


class Effort(IntEnum):
    """An effort is the number of hands played out for one piece of advice. The first two play out none."""

    GLANCE = 0  # a card that fits, or two in a row
    COUNT = 1  # the run that looks best
    THINK = 8_000
    PONDER = 20_000


class Comparison(NamedTuple):
    better: Line  # the advice
    gain: float  # in cards, on average, over the move that was played
    is_clear: bool


def advise(view: View, effort: int, seed: int = 0) -> Line:
    """Return the moves to make, up to and including the next draw. The line is empty if the hand is over."""
    caddie, rng = Caddie(view, seed), random.Random(seed)
    if effort == Effort.GLANCE:
        near = [line for line in caddie.choices.values() if len(line) <= 2]
        return max(near, key=lambda line: (len(line), rng.random())) or caddie.line(caddie.runs.start)
    if effort == Effort.COUNT and len(view.unseen) > EXACT_UP_TO:
        return caddie.line(Runs(view, noise=rng).guess(caddie.runs.start, view.waste)[1])
    return caddie.line(caddie.rank(list(caddie.choices), effort)[0])


def compare(view: View, played: Move, effort: int) -> Comparison:
    """Compare the advice with the move that was played, giving that move the best run that could follow it."""
    caddie = Caddie(view, seed=0)
    reachable = caddie.layouts_after(played)
    best = caddie.rank(list(caddie.choices), effort // 2)[0]
    if best in reachable:
        return Comparison(played, 0, is_clear=False)
    # The comparison uses fresh shuffles, since those that picked the best run would flatter it.
    rivals = caddie.rank(reachable, effort // 4)[:2]
    gains = [caddie.gain(best, rival, max(100, effort // 8)) for rival in rivals]
    is_clear = all(gain >= max(MISTAKE_CARDS, STANDARD_ERRORS * error) for gain, error in gains)
    return Comparison(caddie.line(best), min(gains)[0], is_clear)


class Caddie:
    """A caddie lists the layouts that can be reached before the next draw, and weighs them against each other."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self._shuffles = view, Shuffles(view.unseen, seed)
        self.runs = Runs(view)
        self.choices = self.runs.ends(self.runs.start, view.waste)
        # `functools.cache` on a method would make a cycle, and the collector would pause later work to free `runs`.
        self._means: dict[tuple[int, tuple[int, ...]], float] = {}

    def line(self, layout: int) -> Line:
        """Return the moves that reach a layout, and then a draw unless the columns are clear or the stock is empty."""
        return self.choices[layout] + DRAW * bool(layout and self.view.unseen)

    def layouts_after(self, move: Move) -> list[int]:
        """List the layouts in which a run can end if it begins with this move."""
        return list(self._runs_after(move))

    def run_to(self, move: Move, layout: int) -> Line:
        """Return the run that begins with this move and ends in this layout."""
        return self._runs_after(move)[layout]

    def _runs_after(self, move: Move) -> dict[int, Line]:
        if move == DRAW:
            return {self.runs.start: ""}
        column = int(move) - 1
        ends = self.runs.ends(self.runs.start - (1 << 3 * column), self.view.columns[column][-1])
        return {layout: move + line for layout, line in ends.items()}

    def rank(self, layouts: list[int], hands: int) -> list[int]:
        """Sort layouts with the best first, by playing out about so many hands.

        Each round drops the worse half, so that most hands go to the close calls. Dropped layouts are not in the
        result.
        """
        layouts = sorted(layouts, key=cards_left)
        if len(layouts) == 1 or layouts[0] == 0:
            return layouts[:1]
        layouts = layouts[:MOST_CHOICES]
        if len(self.view.unseen) <= EXACT_UP_TO:
            return sorted(layouts, key=lambda layout: self._expected(layout, self.view.unseen))
        rounds, totals = math.ceil(math.log2(len(layouts))), dict.fromkeys(layouts, 0)
        for done in range(rounds):
            layouts = layouts[: math.ceil(len(layouts) / 2)] if done else layouts
            stocks = self._shuffles.take(max(4, min(hands // rounds // len(layouts), hands // 6)))
            for layout in layouts:
                totals[layout] += sum([self.runs.play_out(layout, stock) for stock in stocks])
            layouts.sort(key=totals.__getitem__)
        return layouts

    def gain(self, layout: int, over: int, shuffles: int) -> tuple[float, float]:
        """Return how many cards better one layout is than another, and the standard error of that."""
        unseen, play_out = self.view.unseen, self.runs.play_out
        if len(unseen) <= EXACT_UP_TO:
            return self._expected(over, unseen) - self._expected(layout, unseen), 0
        gains = [play_out(over, stock) - play_out(layout, stock) for stock in self._shuffles.take(shuffles)]
        return fmean(gains), stdev(gains) / math.sqrt(shuffles)

    def mean_score(self, layout: int, shuffles: int) -> float:
        if len(self.view.unseen) <= EXACT_UP_TO:
            return self._expected(layout, self.view.unseen)
        return fmean(self.runs.play_out(layout, stock) for stock in self._shuffles.take(shuffles))

    def _expected(self, layout: int, unseen: tuple[int, ...]) -> float:
        if (layout, unseen) not in self._means:
            self._means[layout, unseen] = self._exact_mean(layout, unseen)
        return self._means[layout, unseen]

    def _exact_mean(self, layout: int, unseen: tuple[int, ...]) -> float:
        """Return the mean score of the best honest play from a draw onwards, over every order of the stock."""
        if not (layout and unseen):
            return cards_left(layout) or -len(unseen)
        return fmean(
            min(self._expected(end, unseen[:index] + unseen[index + 1 :]) for end in self.runs.ends(layout, rank))
            for index, rank in enumerate(unseen)
        )
