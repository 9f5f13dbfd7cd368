"""A turn is one secret deal that each member of a club plays when they like. Once it closes, it is stored as a race."""
