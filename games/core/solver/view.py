"""A view is what a player can see of a position."""

from typing import NamedTuple, Self

from games.core.rules.cards import RANKS, Card, rank_of
from games.core.rules.position import Position
from games.core.rules.rule import Rule


class View(NamedTuple):
    """Ranks are numbers here, from 0 for an Ace."""

    rule: Rule
    columns: tuple[tuple[int, ...], ...]  # each with its exposed card last
    waste: int
    unseen: tuple[int, ...]  # sorted: anyone can count what the stock holds, but not tell its order

    @classmethod
    def of(cls, position: Position) -> Self:
        deal = position.deal
        columns = (_ranks(cards[:height]) for cards, height in zip(deal.columns, position.heights, strict=True))
        unseen = sorted(_ranks(deal.stock[position.draws :]))
        return cls(position.rule, tuple(columns), RANKS.index(rank_of(position.waste)), tuple(unseen))


def _ranks(cards: tuple[Card, ...]) -> tuple[int, ...]:
    return tuple(RANKS.index(rank_of(card)) for card in cards)
