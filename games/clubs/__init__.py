"""Who belongs to a club, and how they stand."""
