"""A drill is a position in which each move is either as good as any, or clearly worse."""

from typing import NamedTuple

from games.core.rules.line import Line, Move
from games.core.rules.position import Position
from games.core.solver.honest import Caddie
from games.core.solver.view import View

AS_GOOD, CLEARLY_WORSE = 0.2, 0.5  # in cards
STANDARD_ERRORS = 3  # by which a wrong answer must be worse
HANDS_TO_CHOOSE, SHUFFLES_TO_COMPARE = 1_500, 300


class Choice(NamedTuple):
    line: Line  # the best run that begins with this move
    cost: float  # 0 for a right answer


class Weighed(NamedTuple):
    line: Line
    cost: float
    error: float


def weigh(position: Position) -> dict[Move, Weighed]:
    """Return each legal move the best run that it begins, and that run's cost against the best of all.

    The best move comes first.
    """
    caddie = Caddie(View.of(position), seed=0)
    ends = {move: caddie.rank(caddie.layouts_after(move), HANDS_TO_CHOOSE)[0] for move in position.legal_moves()}
    best = caddie.rank(list(set(ends.values())), HANDS_TO_CHOOSE)[0]
    return {
        move: Weighed(caddie.run_to(move, layout), *caddie.gain(best, layout, SHUFFLES_TO_COMPARE))
        for move, layout in sorted(ends.items(), key=lambda each: each[1] != best)
    }


def choices(position: Position) -> dict[Move, Choice] | None:
    """Return the choice that each legal move makes, the best first.

    Return None if the position makes no drill, because there is nothing to get wrong or a move is too close to call.
    """
    if len(position.legal_moves()) < 2:
        return None
    found = {}
    for move, (line, cost, error) in weigh(position).items():
        is_wrong = cost >= max(CLEARLY_WORSE, STANDARD_ERRORS * error)
        if not is_wrong and abs(cost) > AS_GOOD:
            return None
        found[move] = Choice(line, round(cost, 1) if is_wrong else 0)
    return found if any(choice.cost for choice in found.values()) else None
