"""Find the best score that a position allows when the stock is known, and a line that reaches it."""

from typing import NamedTuple

from games.core.rules.cards import RANKS, Rank, rank_of
from games.core.rules.line import DRAW, PLAYS, Line
from games.core.rules.position import Position
from games.core.solver.layouts import layouts_of


class Solution(NamedTuple):
    best: int
    moves: Line


def solve(position: Position) -> Solution:
    search = _Search(position)
    clear = search.layouts.count - 1
    for draws in range(position.stock_left + 1):
        search.explore_next_waste()
        if search.reached[-1] >> clear:
            return Solution(draws - position.stock_left, search.line_to(clear))
    line = search.line_to(search.layouts.emptiest(search.reached[-1]))
    draws = line.count(DRAW)
    return Solution(position.left - len(line) + draws, line + DRAW * (position.stock_left - draws))


class _Search:
    """The search explores each pair of a layout and a waste once, after the fewest draws that reach it.

    That is enough, since reaching the same pair with fewer draws is never worse.
    """

    def __init__(self, position: Position) -> None:
        self.layouts = layouts_of(position.heights)
        self.fits = position.rule.fits
        self.wastes = [rank_of(card) for card in (position.waste, *position.deal.stock[position.draws :])]
        self.columns = [  # with the exposed card first
            [rank_of(card) for card in reversed(cards[:height])]
            for cards, height in zip(position.deal.columns, position.heights, strict=True)
        ]
        self.plays: dict[Rank, list[tuple[int, int]]] = {rank: [] for rank in RANKS}
        for ranks, masks, step in zip(self.columns, self.layouts.masks, self.layouts.steps, strict=True):
            for rank, mask in zip(ranks, masks, strict=True):
                self.plays[rank].append((mask, step))
        # For each number of draws so far, these hold the layouts seen under each rank on the waste, and under any.
        self.seen: list[dict[Rank, int]] = []
        self.reached: list[int] = []

    def explore_next_waste(self) -> None:
        """Add every layout that a run can reach from the next waste card: the present one, and then each draw."""
        seen = dict(self.seen[-1]) if self.seen else dict.fromkeys(RANKS, 0)
        reached = self.reached[-1] if self.reached else 1
        waste = self.wastes[len(self.seen)]
        fresh, seen[waste] = reached ^ seen[waste], reached
        to_try = dict.fromkeys(self.fits[waste], fresh)  # for each rank, the layouts in which it would now fit
        while to_try:
            rank = next(iter(to_try))
            starts, after = to_try.pop(rank), seen[rank]
            for mask, step in self.plays[rank]:
                if playable := starts & mask:
                    after |= playable << step
            if fresh := after ^ seen[rank]:
                seen[rank] = after
                for following in self.fits[rank]:
                    to_try[following] = to_try[following] | fresh if following in to_try else fresh
        for layouts in seen.values():
            reached |= layouts
        self.seen.append(seen)
        self.reached.append(reached)

    def line_to(self, layout: int) -> Line:
        """Find a line that reaches a layout, by walking back from it one run at a time."""
        line, later = "", None
        while layout:
            draws = next(draws for draws, reached in enumerate(self.reached) if reached >> layout & 1)
            line = DRAW * (0 if later is None else later - draws) + line
            run, layout = self._run_to(layout, draws)
            line, later = run + line, draws
        return DRAW * (later or 0) + line

    def _run_to(self, layout: int, draws: int) -> tuple[Line, int]:
        """Return the run that first reached a layout after that many draws, and the layout that it began from."""
        seen, before = self.seen[draws], self.reached[draws - 1] if draws else 1
        rank = next(rank for rank in RANKS if seen[rank] >> layout & 1)
        run = ""
        while rank != self.wastes[draws] or not before >> layout & 1:
            column, layout, rank = next(
                (column, layout - step, under)
                for column, step in enumerate(self.layouts.steps)
                if (gone := self.layouts.gone(layout, column)) and self.columns[column][gone - 1] == rank
                for under in RANKS
                if rank in self.fits[under] and seen[under] >> (layout - step) & 1
            )
            run = PLAYS[column] + run
        return run, layout
