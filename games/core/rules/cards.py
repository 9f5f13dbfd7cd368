"""A card is its rank and its suit in two letters: "TH" is the ten of hearts."""

Card = str
Rank = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

_PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def rank_of(card: Card) -> Rank:
    return card[0]


def face(card: Card) -> str:
    """Write a card as players see it: "10♥"."""
    return rank_of(card).replace("T", "10") + _PIPS[card[1]]
