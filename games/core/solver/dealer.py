"""Find deals that are worth playing."""

import random
from enum import StrEnum
from typing import NamedTuple

from games.core.rules.deal import Deal, secret_number
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.casual import Casual, ease
from games.core.solver.exact import solve

# A deal is friendly if a casual player clears it in 15% of their tries. Most deals are dropped after a few.
# Each stage has a number of fresh tries, how many of them must end well, and the most cards that such a try may leave.
STAGES = ((1, 1, 6), (3, 1, 2), (8, 1, 0), (30, 3, 0), (120, 18, 0))
# A deal is easy if the same player clears it in 60 of 100 tries. The stages before those only save time.
STAGES_BEFORE_EASY, LEAST_EASE = ((1, 1, 4), (3, 1, 0), (12, 5, 0)), 0.6


class Quality(StrEnum):
    EASY = "easy"
    FRIENDLY = "friendly"
    WINNABLE = "winnable"
    ANY = "any"


class Solved(NamedTuple):
    number: int
    best: int
    line: Line


def solved(number: int, rule: Rule) -> Solved:
    return Solved(number, *solve(Position.opening(Deal.numbered(number), rule)))


def find(rule: Rule, quality: Quality) -> Solved:
    """Pick secret deals until one has the quality that is asked for, and return it with its solution."""
    while True:
        number = secret_number()
        if quality is Quality.EASY and not is_easy(Deal.numbered(number), rule):
            continue
        if quality is Quality.FRIENDLY and not is_friendly(Deal.numbered(number), rule):
            continue
        if (found := solved(number, rule)).best <= 0 or quality is Quality.ANY:
            return found


def find_some(rule: Rule, quality: Quality, count: int) -> list[Solved]:
    return [find(rule, quality) for _ in range(count)]


def is_friendly(deal: Deal, rule: Rule) -> bool:
    player = Casual(deal, rule, random.Random(0))
    return all(_passes(player, *stage) for stage in STAGES)


def is_easy(deal: Deal, rule: Rule) -> bool:
    player = Casual(deal, rule, random.Random(0))
    return all(_passes(player, *stage) for stage in STAGES_BEFORE_EASY) and ease(deal, rule) >= LEAST_EASE


def _passes(player: Casual, tries: int, needed: int, most_left: int) -> bool:
    while 0 < needed <= tries:
        tries -= 1
        needed -= player.score() <= most_left
    return needed == 0
