"""Where a hand was won and lost."""
