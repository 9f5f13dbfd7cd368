"""A drill is a position on which to practise a habit. It is never a game."""
