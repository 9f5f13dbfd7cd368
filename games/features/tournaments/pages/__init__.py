"""These views show a tournament, let its organiser run it, and export its results."""
