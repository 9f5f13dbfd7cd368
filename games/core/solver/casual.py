"""The casual player draws only when nothing fits, and prefers a card that lets them play another."""

from functools import lru_cache
from random import Random
from statistics import median_low

from games.core.rules.cards import DECK, RANKS, rank_of
from games.core.rules.deal import COLUMN_CARDS, COLUMNS, STOCK_CARDS, Deal
from games.core.rules.line import DRAW, PLAYS, Line
from games.core.rules.rule import Rule

# The dealer plays hundreds of hands for each deal that it keeps. So a rank is a number, and a set of columns is bits.
_NO_RANK, _BOTTOM = len(RANKS), len(RANKS) + 1
_RANK = {card: RANKS.index(rank_of(card)) for card in DECK}
_COLUMNS_IN = [[column for column in range(COLUMNS) if bits >> column & 1] for bits in range(1 << COLUMNS)]
_FITS = {rule: [(*map(RANKS.index, rule.fits[rank]), _NO_RANK, _NO_RANK)[:2] for rank in RANKS] for rule in Rule}

TRIES_FOR_PAR, TRIES_FOR_EASE = 41, 100


class Casual:
    def __init__(self, deal: Deal, rule: Rule, rng: Random) -> None:
        self._fits, self._random = _FITS[rule], rng.random
        self._wastes = [_RANK[card] for card in (deal.waste, *deal.stock)]
        self._columns = [[_BOTTOM, *map(_RANK.__getitem__, column)] for column in deal.columns]
        self._exposed = [0] * (_BOTTOM + 1)  # for each rank, the columns that show it
        for column, ranks in enumerate(self._columns):
            self._exposed[ranks[-1]] |= 1 << column

    def line(self) -> Line:
        """Play the deal once more from its start, and return the hand's line."""
        runs = [""] * len(self._wastes)
        score = self.score(runs)
        return DRAW.join(runs[: len(runs) + min(score, 0)])

    def score(self, runs: list[Line] | None = None) -> int:
        """Play the deal once more from its start, and return the hand's score. Its runs are written into `runs`."""
        fits, left = self._fits, COLUMN_CARDS
        columns, exposed = list(map(list.copy, self._columns)), self._exposed.copy()
        for draws, waste in enumerate(self._wastes):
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
                if runs:
                    runs[draws] += PLAYS[column]
            if not left:
                return draws - STOCK_CARDS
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


@lru_cache(maxsize=1024)
def par(deal: Deal, rule: Rule) -> int:
    """Return the casual player's median score. It follows from the stock, so it is a secret for as long as that is."""
    player = Casual(deal, rule, Random(0))
    return median_low(player.score() for _ in range(TRIES_FOR_PAR))


def ease(deal: Deal, rule: Rule) -> float:
    """Return the share of their tries in which the casual player clears a deal."""
    player = Casual(deal, rule, Random(1))
    return sum(player.score() <= 0 for _ in range(TRIES_FOR_EASE)) / TRIES_FOR_EASE
