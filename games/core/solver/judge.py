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
CHOICES_IN_A_HAND = 13  # A whole hand has about this many positions in which two cards fit, at any difficulty.


class Slip(NamedTuple):
    """A slip is a run that ended in another layout than the honest player's.

    Its cost can be below 0, by the noise of the shuffles.
    """

    at: int  # how many moves had been made when the two parted
    habit: Habit
    cost: float


class Judgement(NamedTuple):
    slips: list[Slip]
    share: float  # how much of a whole hand the line is, from 0 to 1


def cards_lost(slips: list[Slip]) -> float:
    return round(sum(slip.cost for slip in slips), 2)


def judge(opening: Position, line: Line) -> list[Slip]:
    """Find the slips of a line, which may stop anywhere. The same line always gets the same answer."""
    line, slips = without_undos(line), []
    for at, position, run in _runs(opening, line):
        caddie, end = Caddie(View.of(position), seed=at), position.along(run)
        best = caddie.rank(list(caddie.choices), HANDS_TO_CHOOSE)[0]
        # A run that was left unfinished is charged only for what it had already put out of reach.
        is_last, layout = at + len(run) == len(line), layout_of(end.heights)
        in_reach = list(caddie.runs.ends(layout, View.of(end).waste)) if is_last else [layout]
        if best not in in_reach:
            cost, _ = caddie.gain(best, caddie.rank(in_reach, HANDS_TO_CHOOSE)[0], SHUFFLES_TO_COMPARE)
            slips.append(_slip(caddie, position, at, run, best, round(cost, 2)))
    return slips


def share_of_a_hand(opening: Position, line: Line) -> float:
    """Return how much of a hand a line with no undo is. One that stops early goes by the choices that it made."""
    position, choices = opening, 0
    for move in line:
        choices += sum(legal != DRAW for legal in position.legal_moves()) > 1
        position = position.after(move)
    return 1 if position.is_over else round(min(1, choices / CHOICES_IN_A_HAND), 2)


def judge_all(hands: list[tuple[Position, Line]]) -> list[Judgement]:
    return [Judgement(judge(opening, line), share_of_a_hand(opening, line)) for opening, line in hands]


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
