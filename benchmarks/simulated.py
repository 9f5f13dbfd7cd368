"""Have the bots play hands from a seed, for fitting and checking the forecast and the measures of skill."""

import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from games.core.rules.deal import LAST_DEAL, Deal
from games.core.rules.forecast import Deals
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.bots import Level, play
from games.core.solver.dealer import is_friendly
from games.core.solver.exact import solve

USUAL = Deals(Rule.STANDARD, are_friendly=True)
# A Pro's hand takes far longer to work out, and few people play as well.
LEVELS = [Level.ROOKIE] * 4 + [Level.REGULAR] * 4 + [Level.PRO]


class Moment(NamedTuple):
    at_ms: int
    left: int
    stock_left: int


class Played(NamedTuple):
    moments: list[Moment]  # one for the opening position, and then one after each move
    score: int


def opening(kind, chance):
    while True:
        position = Position.opening(Deal.numbered(chance.randrange(1, LAST_DEAL)), kind.rule)
        if _is_of_the_kind(position, kind):
            return position


def hands_on_a_deal(kind, seed):
    chance = random.Random(f"{kind.name} {seed}")
    position = opening(kind, chance)
    return [_played(position, level, chance.getrandbits(32)) for level in LEVELS]


def deals(kind, seeds):
    """Return the bots' hands on one deal for each seed."""
    return in_parallel(partial(hands_on_a_deal, kind), seeds)


def in_parallel(job, seeds):
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        return list(pool.map(job, seeds, chunksize=10))


def _is_of_the_kind(opening, kind):
    return is_friendly(opening.deal, kind.rule) if kind.are_friendly else solve(opening)[0] <= 0


def _played(position, level, seed):
    moments = [Moment(0, position.left, position.stock_left)]
    for move, at_ms in zip(*play(position, level, seed), strict=True):
        position = position.after(move)
        moments.append(Moment(at_ms, position.left, position.stock_left))
    return Played(moments, position.score)
