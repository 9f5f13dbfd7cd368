"""The three rules differ in what goes on a King or an Ace."""

from enum import StrEnum

from games.core.rules.cards import RANKS, Card, Rank, rank_of
from games.core.words import gettext_noop


class Rule(StrEnum):
    STANDARD = "standard"
    QUEENS = "queens"
    WRAP = "wrap"

    @property
    def fits(self) -> dict[Rank, str]:
        """Map each rank on the waste to the ranks that may go on it."""
        return _FITS[self]

    @property
    def label(self) -> str:
        return _LABELS[self]

    def allows(self, card: Card, *, onto: Card) -> bool:
        return rank_of(card) in _FITS[self][rank_of(onto)]


_NEIGHBOURS = {rank: RANKS[max(i - 1, 0) : i] + RANKS[i + 1 : i + 2] for i, rank in enumerate(RANKS)}
_FITS = {
    Rule.STANDARD: _NEIGHBOURS | {"K": ""},
    Rule.QUEENS: _NEIGHBOURS,
    Rule.WRAP: _NEIGHBOURS | {"K": "QA", "A": "2K"},
}
_LABELS = {
    Rule.STANDARD: gettext_noop("No card goes on a King"),
    Rule.QUEENS: gettext_noop("A Queen can go on a King"),
    Rule.WRAP: gettext_noop("Kings and Aces go on each other"),
}
