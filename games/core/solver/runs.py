"""Find the runs that a view allows, and make a quick guess at the best of them.

A layout here is the columns' heights, three bits each; 0 is a clear.
"""

from collections.abc import Sequence
from random import Random

from games.core.rules.cards import RANKS
from games.core.rules.line import PLAYS, Line
from games.core.solver.view import View

# To the guess, playing a card is worth 1 plus these bonuses. They were fitted by playing deals 5001 to 7000.
TALL = 0.3  # for each card in its column
HARD = 3.0  # if it has only one rank to go on
DEAD = 6.0  # if nothing goes on it
NEEDED = -0.15  # for each hard card that could have gone on it
MOST_NOISE = 0.35  # a random bonus for each column, so that two bots settle close calls differently


class Runs:
    def __init__(self, view: View, noise: Random | None = None) -> None:
        self.start = layout_of([len(ranks) for ranks in view.columns])
        fits = [[RANKS.index(rank) for rank in view.rule.fits[waste]] for waste in RANKS]
        worth = _worth(view, fits)
        noises = [noise.uniform(0, MOST_NOISE) if noise else 0 for _ in view.columns]
        # For each rank on the waste, this lists every card that would fit. A card has its column's bits, their value
        # when it is exposed, what to take from the layout when it is played, its rank and its worth.
        self._plays = [
            [
                (
                    7 << 3 * column,
                    height << 3 * column,
                    1 << 3 * column,
                    rank,
                    worth[rank] + TALL * height + noises[column],
                )
                for column, ranks in enumerate(view.columns)
                for height, rank in enumerate(ranks, start=1)
                if rank in fitting
            ]
            for fitting in fits
        ]
        self._guesses: list[dict[int, tuple[float, int]]] = [{} for _ in RANKS]

    def ends(self, layout: int, waste: int) -> dict[int, Line]:
        """Map every layout that can be reached with no draw, this one too, to a line that reaches it."""
        ends: dict[int, Line] = {}
        seen, unexplored = set(), [(layout, waste, "")]
        while unexplored:
            layout, waste, line = unexplored.pop()
            ends.setdefault(layout, line)
            for bits, exposed, step, rank, _ in self._plays[waste]:
                if layout & bits == exposed and (layout - step, rank) not in seen:
                    seen.add((layout - step, rank))
                    unexplored.append((layout - step, rank, line + PLAYS[step.bit_length() // 3]))
        return ends

    def guess(self, layout: int, waste: int) -> tuple[float, int]:
        """Return the worth of the run that looks best, and the layout that it leaves."""
        best = (0.0, layout)
        for bits, exposed, step, rank, worth in self._plays[waste]:
            if layout & bits == exposed:
                more, end = self._guesses[rank].get(layout - step) or self.guess(layout - step, rank)
                if worth + more > best[0]:
                    best = (worth + more, end)
        self._guesses[waste][layout] = best
        return best

    def play_out(self, layout: int, stock: Sequence[int]) -> int:
        """Return the score that guessing makes from a draw onwards, if the stock is in this order."""
        guesses = self._guesses
        for draws, rank in enumerate(stock):
            if not layout:
                return draws - len(stock)
            layout = (guesses[rank].get(layout) or self.guess(layout, rank))[1]
        return cards_left(layout)


def layout_of(heights: Sequence[int]) -> int:
    return sum(height << 3 * column for column, height in enumerate(heights))


def cards_left(layout: int) -> int:
    return (
        (layout & 0o1111111).bit_count() + 2 * (layout & 0o2222222).bit_count() + 4 * (layout & 0o4444444).bit_count()
    )


def _worth(view: View, fits: list[list[int]]) -> list[float]:
    ranks = range(len(RANKS))
    hard = [sum(rank in fitting for fitting in fits) == 1 for rank in ranks]
    to_play = [sum(column.count(rank) for column in view.columns) for rank in ranks]
    waiting = [sum(to_play[over] for over in fits[rank] if hard[over]) for rank in ranks]
    return [1 + HARD * hard[rank] + DEAD * (not fits[rank]) + NEEDED * waiting[rank] for rank in ranks]
