"""A player practises by taking a lesson, retrying from a move, or restarting a hand."""
