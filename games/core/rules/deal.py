"""A deal is a number, dealt as PySolFC deals it."""

import re
import secrets
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from games.core.rules.cards import Card
from games.core.words import WordedError, gettext_noop

COLUMNS = 7
DEPTH = 5
COLUMN_CARDS = COLUMNS * DEPTH
STOCK_CARDS = 16
LAST_DEAL = 10**20 - 1


class BadDealNumber(WordedError, ValueError):
    def __init__(self) -> None:
        super().__init__(gettext_noop("A deal is a whole number from 1 to %(last)s (20 digits)."), last=LAST_DEAL)


@dataclass(frozen=True, slots=True)
class Deal:
    columns: tuple[tuple[Card, ...], ...]  # each with its buried card first
    waste: Card
    stock: tuple[Card, ...]  # first drawn first

    @classmethod
    def numbered(cls, number: int) -> Self:
        if not 1 <= number <= LAST_DEAL:
            raise BadDealNumber
        game = Game("golf", number, RandomBase.DEALS_PYSOLFC)
        game.deal()
        return cls._laid_out(CardRenderer(print_ts=True).render_l(game.cards))

    @classmethod
    def unpack(cls, cards: str) -> Self:
        return cls._laid_out([sys.intern(card) for card in cards.split()])

    def pack(self) -> str:
        """Write the 52 cards in the order in which they are dealt. `unpack` reads them back."""
        rows = (card for row in zip(*self.columns, strict=True) for card in row)
        return " ".join((*rows, self.waste, *self.stock))

    @classmethod
    def _laid_out(cls, cards: Sequence[Card]) -> Self:
        columns = tuple(tuple(cards[column:COLUMN_CARDS:COLUMNS]) for column in range(COLUMNS))
        return cls(columns, cards[COLUMN_CARDS], tuple(cards[COLUMN_CARDS + 1 :]))


def secret_number() -> int:
    """Pick a random deal number from the whole range, since the 36 visible cards would give a small one away."""
    return secrets.randbelow(LAST_DEAL) + 1


def parse_number(text: str) -> int:
    """Read a deal number as people write one: "617", "#617", "Deal 1,000,000", "1234 5678"."""
    text = re.sub(r"^(deal)?\s*:?\s*#?\s*", "", unicodedata.normalize("NFKC", text).strip().lower())
    # A comma or a full stop counts only between groups of three, so "1.5" is not taken for 15.
    if not re.fullmatch(r"\d{1,3}([,.']\d{3})+|\d+([ _-]\d+)*", text):
        raise BadDealNumber
    digits = re.sub(r"\D", "", text).lstrip("0")
    if not 0 < len(digits) <= len(str(LAST_DEAL)) or int(digits) == 0:
        raise BadDealNumber
    return int(digits)
