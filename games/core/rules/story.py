"""The story of a finished race says who led after each draw, and where that changed.

A history is one racer's score at each step, and a step is a draw or a hole.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.rules.deal import COLUMN_CARDS, STOCK_CARDS
from games.core.rules.line import DRAW, Line, without_undos


class Lead(NamedTuple):
    """A racer goes ahead of all the others at a step. The racer and the step are both indexes."""

    racer: int
    step: int


def runs(line: Line) -> list[int]:
    """Count the cards played on the dealt waste, and then after each draw that was made."""
    return [len(run) for run in without_undos(line).split(DRAW)]


def scores_by_draw(line: Line, head_start: int = 0) -> list[int]:
    """Return a hand's score, less the head start, at the end of each run.

    A hand that ended early repeats its final score, so that every list is equally long.
    """
    scores, left = [], COLUMN_CARDS
    for draws, played in enumerate(runs(line)):
        left -= played
        scores.append((left or draws - STOCK_CARDS) - head_start)
    return scores + scores[-1:] * (STOCK_CARDS + 1 - len(scores))


def leads(histories: Sequence[Sequence[int]]) -> list[Lead]:
    """Find each step at which a racer became the sole leader."""
    leaders = [_sole_leader(scores) for scores in zip(*histories, strict=True)]
    pairs = enumerate(zip([None, *leaders], leaders, strict=False))
    return [Lead(leader, step) for step, (before, leader) in pairs if leader is not None and leader != before]


def deciding_lead(histories: Sequence[Sequence[int]]) -> Lead | None:
    """Find the lead that was never given up, or None if the best scores ended level."""
    return leads(histories)[-1] if _sole_leader([each[-1] for each in histories]) is not None else None


def turning_points(histories: Sequence[Sequence[int]]) -> list[Lead]:
    """Find where the lead passed to another racer, and where the race was decided."""
    found, last = leads(histories), deciding_lead(histories)
    pairs = zip([None, *found], found, strict=False)
    return [lead for before, lead in pairs if before is None or before.racer != lead.racer or lead == last]


def _sole_leader(scores: Sequence[int]) -> int | None:
    best = min(scores)
    return scores.index(best) if scores.count(best) == 1 else None
