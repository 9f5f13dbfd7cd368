"""A review shows where a hand was won and lost."""
