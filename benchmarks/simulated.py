"""Hands that the bots play from a seed, for fitting and judging the forecast."""

import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from games.rules.deal import LAST_DEAL, Deal
from games.rules.position import Position
from games.solver.bots import Level, play
from games.solver.dealer import is_friendly
from games.solver.exact import solve

# A Pro's hand takes far longer to work out, and few people play as well.
LEVELS = [Level.ROOKIE] * 4 + [Level.REGULAR] * 4 + [Level.PRO]


class Moment(NamedTuple):
    at_ms: int
    left: int
    stock_left: int


class Played(NamedTuple):
    moments: list[Moment]  # the deal, and then after each move
    score: int


def hands_on_a_deal(kind, seed):
    chance = random.Random(f"{kind.name} {seed}")
    while not _is_of_the_kind(
        opening := Position.opening(Deal.numbered(chance.randrange(1, LAST_DEAL)), kind.rule), kind
    ):
        pass
    return [_played(opening, level, chance.getrandbits(32)) for level in LEVELS]


def deals(kind, seeds):
    """For each seed, one deal's hands."""
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        return list(pool.map(partial(hands_on_a_deal, kind), seeds, chunksize=10))


def _is_of_the_kind(opening, kind):
    return is_friendly(opening.deal, kind.rule) if kind.are_friendly else solve(opening)[0] <= 0


def _played(position, level, seed):
    moments = [Moment(0, position.left, position.stock_left)]
    for move, at_ms in zip(*play(position, level, seed), strict=True):
        position = position.after(move)
        moments.append(Moment(at_ms, position.left, position.stock_left))
    return Played(moments, position.score)
