"""A review finds where a hand was won and lost. Its random numbers have fixed seeds, so a hand has one review."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.core.rules.line import Line, Move
from games.core.rules.position import Position
from games.core.solver.drills import AS_GOOD, weigh
from games.core.solver.exact import solve
from games.core.solver.honest import Effort, compare
from games.core.solver.judge import judge
from games.core.solver.view import View

HANDS_PLAYED_OUT = 120_000  # for one review, shared among its drops
LEAST_CARDS_LOST = 0.5  # A run that lost this much is looked at, even if the best score in reach did not drop.


class Drop(NamedTuple):
    """A drop is a move that made the best score in reach worse, or that was a clear mistake."""

    at: int  # how many moves had been made
    cost: int  # in the best score still in reach; 0 for a mistake that the stock forgave
    is_mistake: bool  # otherwise it was bad luck
    advice: Line  # the honest player's, from what could be seen
    gain: float  # what the advice would have saved, on average
    hindsight: Move  # what the stock favoured
    as_good: Sequence[Line] = ()  # of a mistake: the runs that do as well as any, one for each first move


def reach(opening: Position, line: Line) -> list[int]:
    """Return the best score that is still in reach before the first move, and after each move."""
    position, (best, plan) = opening, solve(opening)
    scores = [best]
    for move in line:
        position = position.after(move)
        best, plan = (best, plan[1:]) if plan.startswith(move) else solve(position)
        scores.append(best)
    return scores


def drops(opening: Position, line: Line, scores: list[int]) -> list[Drop]:
    """Find the drops of a line, given its `reach`, and judge whether each was a mistake or bad luck."""
    costs = {at: after - before for at, (before, after) in enumerate(pairwise(scores)) if after > before}
    costs = {
        slip.at: 0 for slip in judge(opening, line) if slip.cost >= LEAST_CARDS_LOST and slip.at < len(line)
    } | costs
    effort = min(Effort.PONDER, HANDS_PLAYED_OUT // max(1, len(costs)))
    found = []
    for at, cost in sorted(costs.items()):
        position = Position.reached(opening.deal, opening.rule, line[:at])
        advice, gain, is_clear = compare(View.of(position), line[at], effort)
        if cost or is_clear:
            as_good = _as_good(position, line[at]) if is_clear else []
            found.append(Drop(at, cost, is_clear, advice, round(gain, 1), solve(position).moves[0], as_good))
    return found


def _as_good(position: Position, played: Move) -> list[Line]:
    return [each.line for move, each in weigh(position).items() if move != played and each.cost <= AS_GOOD]


def review(opening: Position, lines: list[Line], judged: int) -> tuple[list[list[int]], list[Drop]]:
    """Return the `reach` of each line, and the drops of the line whose index is `judged`."""
    return [_reach_once(opening, line) for line in lines], _drops_once(opening, lines[judged])


# Each racer's review has the reach of every line in the race, and in a room many short hands are the same.
_reach_once = lru_cache(maxsize=512)(reach)


@lru_cache(maxsize=512)
def _drops_once(opening: Position, line: Line) -> list[Drop]:
    return drops(opening, line, _reach_once(opening, line))
