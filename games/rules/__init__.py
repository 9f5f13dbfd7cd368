"""Cards, deals, positions and scores. Pure and immutable."""
