"""This feature lets a member take a turn, and says whose turn it is."""
