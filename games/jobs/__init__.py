"""Slow work, in processes of its own, so that it never holds up a move."""

from games.jobs.lane import Busy, Lane

# Each lane has its own queue, and the system prefers the first, so nothing that a lobby needs waits for a review.
PROMPT = Lane(niceness=2, backlog=40)  # deals that someone is waiting for, and hints
BOTS = Lane(niceness=5, backlog=4)
PATIENT = Lane(niceness=15, backlog=6)  # reviews, and the stock of deals

__all__ = ["BOTS", "PATIENT", "PROMPT", "Busy"]
