"""A contest whose holes a whole room plays at once."""
