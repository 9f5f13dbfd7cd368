"""Slow work, in processes of its own, so that it never holds up a move."""

from games.jobs.queue import Busy, JobQueue

# Each queue has its own process, and the system prefers the first, so nothing that a lobby needs waits for a review.
PROMPT = JobQueue(niceness=2, backlog=40)  # deals that someone is waiting for, hints, and drills
BOTS = JobQueue(niceness=5, backlog=4)
PATIENT = JobQueue(niceness=15, backlog=6)  # reviews, and the stock of deals
SPARE = JobQueue(niceness=19, backlog=1)  # judging hands, for which nobody waits

__all__ = ["BOTS", "PATIENT", "PROMPT", "SPARE", "Busy"]
