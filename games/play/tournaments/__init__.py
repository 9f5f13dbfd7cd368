"""A tournament is a contest whose holes all the entrants play at once."""
