"""A contest is a set of deals that many play, each once and in a match of their own."""
