"""A layout is how many cards have gone from each column. A set of layouts is one integer, with a bit for each."""

from functools import lru_cache
from itertools import accumulate
from operator import mul


class Layouts:
    """A bit's index has one digit for each column, so a shift plays a card in every layout at once."""

    def __init__(self, heights: tuple[int, ...]) -> None:
        self.heights = heights
        *self.steps, self.count = accumulate((height + 1 for height in heights), mul, initial=1)
        # For each column and each number of cards gone from it, this holds the layouts of which that is true.
        self.masks = [self._masks(height, step) for height, step in zip(heights, self.steps, strict=True)]

    def gone(self, layout: int, column: int) -> int:
        """Return how many cards have gone from one column in a layout."""
        return layout // self.steps[column] % (self.heights[column] + 1)

    def emptiest(self, layouts: int) -> int:
        """From a set of layouts, pick one from which the most cards have gone."""
        by_cards_gone = [1]
        for height, step in zip(self.heights, self.steps, strict=True):
            before, by_cards_gone = by_cards_gone, [0] * (len(by_cards_gone) + height)
            for total, these in enumerate(before):
                for gone in range(height + 1):
                    by_cards_gone[total + gone] |= these << gone * step
        return next(found for these in reversed(by_cards_gone) if (found := layouts & these)).bit_length() - 1

    def _masks(self, height: int, step: int) -> list[int]:
        untouched, period = (1 << step) - 1, step * (height + 1)
        while period < self.count:
            untouched |= untouched << period
            period *= 2
        untouched &= (1 << self.count) - 1
        return [untouched << gone * step for gone in range(height)]


layouts_of = lru_cache(maxsize=2)(Layouts)
