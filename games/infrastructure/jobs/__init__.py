"""Slow work runs in processes of its own, so that it never holds up a move."""

import os

from games.infrastructure.jobs.queue import Busy, JobQueue

# Each queue has its own processes, and the system prefers the first, so nothing that a lobby needs waits for a review.
INTERACTIVE = JobQueue(niceness=2, backlog=200)  # hints, drills, and solving a deal that was chosen
DEALS = JobQueue(niceness=4, backlog=500)  # deals that someone is waiting for, when none is in stock
BOTS = JobQueue(niceness=5, backlog=4)
BACKGROUND = JobQueue(niceness=15, backlog=600, workers=min(os.cpu_count() or 1, 4))  # reviews, and deals found ahead
JUDGING = JobQueue(niceness=19, backlog=1)  # judging hands, for which nobody waits

QUEUES = {"hints": INTERACTIVE, "deals": DEALS, "bots": BOTS, "reviews": BACKGROUND, "judging": JUDGING}

__all__ = ["BACKGROUND", "BOTS", "DEALS", "INTERACTIVE", "JUDGING", "QUEUES", "Busy"]
