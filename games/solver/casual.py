"""The casual player draws only when nothing fits, and prefers a card that lets them play another."""

from random import Random

from games.rules.cards import DECK, RANKS, rank_of
from games.rules.deal import COLUMN_CARDS, COLUMNS, Deal
from games.rules.rule import Rule

# The dealer plays hundreds of hands for each deal that it keeps. So a rank is a number, and a set of columns is bits.
_NO_RANK, _BOTTOM = len(RANKS), len(RANKS) + 1
_RANK = {card: RANKS.index(rank_of(card)) for card in DECK}
_COLUMNS_IN = [[column for column in range(COLUMNS) if bits >> column & 1] for bits in range(1 << COLUMNS)]
_FITS = {rule: [(*map(RANKS.index, rule.fits[rank]), _NO_RANK, _NO_RANK)[:2] for rank in RANKS] for rule in Rule}


class Casual:
    def __init__(self, deal: Deal, rule: Rule, rng: Random) -> None:
        self._fits, self._random = _FITS[rule], rng.random
        self._wastes = [_RANK[card] for card in (deal.waste, *deal.stock)]
        self._columns = [[_BOTTOM, *map(_RANK.__getitem__, column)] for column in deal.columns]
        self._exposed = [0] * (_BOTTOM + 1)  # for each rank, the columns that show it
        for column, ranks in enumerate(self._columns):
            self._exposed[ranks[-1]] |= 1 << column

    def cards_left(self) -> int:
        """Play the deal once more from its start, and give the cards that are left in the columns."""
        fits, left = self._fits, COLUMN_CARDS
        columns, exposed = list(map(list.copy, self._columns)), self._exposed.copy()
        for waste in self._wastes:
            one, other = fits[waste]
            while playable := exposed[one] | exposed[other]:
                choices = _COLUMNS_IN[playable]
                column = choices[0] if len(choices) == 1 else self._choose(choices, columns, exposed)
                ranks, bit = columns[column], 1 << column
                played = ranks.pop()
                exposed[played] ^= bit
                exposed[ranks[-1]] |= bit
                one, other = fits[played]
                left -= 1
        return left

    def _choose(self, choices: list[int], columns: list[list[int]], exposed: list[int]) -> int:
        """Pick a column at random, from those whose card lets another be played if there are any."""
        with_a_follow_up = []
        for column in choices:
            ranks = columns[column]
            one, other = self._fits[ranks[-1]]
            if exposed[one] or exposed[other] or ranks[-2] in (one, other):
                with_a_follow_up.append(column)
        choices = with_a_follow_up or choices
        return choices[int(self._random() * len(choices))]
