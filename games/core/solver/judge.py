"""Count the cards that a hand's choices lost against the honest player's, with the luck of the stock taken out."""

from collections.abc import Iterator
from typing import NamedTuple

from games.core.rules.line import DRAW, Line, without_undos
from games.core.rules.position import Position
from games.core.solver.habits import Habit, habit_of
from games.core.solver.honest import Caddie
from games.core.solver.runs import layout_of
from games.core.solver.view import View

HANDS_TO_CHOOSE, SHUFFLES_TO_COMPARE = 600, 60


class Slip(NamedTuple):
    """A slip is a run that ended in another layout than the honest player's, or a hand that stopped early.

    Its cost can be below 0, by the noise of the shuffles.
    """

    at: int  # how many moves had been made when the two parted
    habit: Habit
    cost: float


def cards_lost(slips: list[Slip]) -> float:
    return round(sum(slip.cost for slip in slips), 2)


def judge(opening: Position, line: Line) -> list[Slip]:
    """Find the slips of a hand. The same hand always gets the same answer."""
    line, slips = without_undos(line), []
    for at, position, run in _runs(opening, line):
        caddie = Caddie(View.of(position), seed=at)
        end = Position.reached(opening.deal, opening.rule, line[:at] + run)
        best = caddie.rank(list(caddie.choices), HANDS_TO_CHOOSE)[0]
        if at + len(run) == len(line) and not end.is_over and end.stock_left:
            slips.append(
                Slip(len(line), Habit.STOPPING, round(end.left - caddie.mean_score(best, SHUFFLES_TO_COMPARE), 2))
            )
        elif best != layout_of(end.heights):
            cost, _ = caddie.gain(best, layout_of(end.heights), SHUFFLES_TO_COMPARE)
            slips.append(_slip(caddie, position, at, run, best, round(cost, 2)))
    return slips


def judge_all(hands: list[tuple[Position, Line]]) -> list[list[Slip]]:
    return [judge(opening, line) for opening, line in hands]


def _runs(position: Position, line: Line) -> Iterator[tuple[int, Position, Line]]:
    """For each run of a line, yield the number of moves before it, the position that it starts from, and the run."""
    at = 0
    for run in line.split(DRAW):
        yield at, position, run
        position = position.along(line[at : at + len(run) + 1])
        at += len(run) + 1


def _slip(caddie: Caddie, position: Position, at: int, run: Line, best: int, cost: float) -> Slip:
    """Make the slip of a run. It is at the first move after which the best layout was out of reach."""
    shared, better = 0, caddie.choices[best]
    for move in run:
        after = position.after(move)
        onward = caddie.runs.ends(layout_of(after.heights), View.of(after).waste).get(best)
        if onward is None:
            break
        shared, position, better = shared + 1, after, onward
    return Slip(at + shared, habit_of(position, run[shared:], better, is_mid_run=shared > 0), cost)
