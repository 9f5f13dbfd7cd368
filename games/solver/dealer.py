"""Find deals that are worth playing."""

import random
from enum import StrEnum
from typing import NamedTuple

from games.rules.cards import Rank, rank_of
from games.rules.deal import Deal, secret_number
from games.rules.line import Line
from games.rules.position import Position
from games.rules.rule import Rule
from games.solver.exact import solve

# A deal is friendly if a casual player clears it in 15% of their tries. Most deals are dropped after a few.
SIFTINGS = ((12, 1), (40, 4), (120, 18))  # fresh tries, and the clears needed among them


class Quality(StrEnum):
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
    while True:
        number = secret_number()
        if quality is Quality.FRIENDLY and not is_friendly(Deal.numbered(number), rule):
            continue
        if (found := solved(number, rule)).best <= 0 or quality is Quality.ANY:
            return found


def is_friendly(deal: Deal, rule: Rule) -> bool:
    chance = random.Random(0)
    return all(sum(casual_clears(deal, rule, chance) for _ in range(tries)) >= needed for tries, needed in SIFTINGS)


def casual_clears(deal: Deal, rule: Rule, chance: random.Random) -> bool:
    """One try by someone who draws only when nothing fits, and prefers a card that lets them play another."""
    columns, fits = [[rank_of(card) for card in column] for column in deal.columns], rule.fits
    for card in (deal.waste, *deal.stock):
        wanted = fits[rank_of(card)]
        while choices := [column for column in columns if column and column[-1] in wanted]:
            if len(choices) > 1:
                choices = [column for column in choices if _leads_on(column, columns, fits[column[-1]])] or choices
            wanted = fits[chance.choice(choices).pop()]
    return not any(columns)


def _leads_on(played: list[Rank], columns: list[list[Rank]], wanted: str) -> bool:
    rests = (column[:-1] if column is played else column for column in columns)
    return any(rest[-1] in wanted for rest in rests if rest)
