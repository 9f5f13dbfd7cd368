"""Shuffle the unseen cards many times over, from a seed.

Shuffling afresh would take a fifth of a review's time. A seed puts any cards of one number into the same orders, so
each process keeps the orders that it used last. They are not locked, since a helper process has one job at a time.
"""

import random
from collections.abc import Sequence
from functools import lru_cache


class Shuffles:
    def __init__(self, ranks: Sequence[int], seed: int) -> None:
        self._size, self._seed, self._used = len(ranks), seed, 0
        self._rank_at = bytes(ranks).ljust(256)  # This is the form of table that `translate` takes.

    def take(self, count: int) -> list[Sequence[int]]:
        """Return the next shuffles, which are those that `random.Random(seed).sample` would give."""
        size = self._size
        rng, positions = _orders_so_far(size, self._seed)
        start, self._used = self._used, self._used + count * size
        while len(positions) < self._used:
            positions.extend(rng.sample(range(size), size))
        ranks = positions[start : self._used].translate(self._rank_at)
        return [ranks[index * size : (index + 1) * size] for index in range(count)]


@lru_cache(maxsize=128)
def _orders_so_far(size: int, seed: int) -> tuple[random.Random, bytearray]:
    """Return the source of a seed's orders, and those that it has made, end to end."""
    return random.Random(seed), bytearray()
