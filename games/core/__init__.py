"""This is the game itself: its rules, solver, protocol and scoring. It knows nothing of Django."""
