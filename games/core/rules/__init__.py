"""The rules define cards, deals, positions and scores. Everything here is pure and immutable."""
