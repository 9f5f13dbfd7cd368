"""A hand's review is queued when it is first asked for, worked out in the background, and stored."""

import threading
from concurrent.futures import Future, wait
from itertools import takewhile
from typing import Any, NamedTuple

from games.core.rules.line import without_undos
from games.core.solver import review
from games.infrastructure.jobs import BACKGROUND
from games.infrastructure.jobs.queue import result_of
from games.infrastructure.limits import Limit
from games.infrastructure.request_queue import releasing_the_slot
from games.matches.played import PlayedHand, PlayedHole
from games.models import Review

WAIT_SECONDS = 3  # how long a request waits for a review, before its page says that it is waiting
MOST_AHEAD_TO_WAIT = 20  # Further back it would hold a thread for nothing.
MAX_JOBS_KEPT = 2 * BACKGROUND.backlog  # A job that nobody comes back for is dropped in the end.

_jobs: dict[tuple[str, int], Future[Any]] = {}  # by the match's code and the hand's id, the oldest first
_lock = threading.Lock()


class Waiting(NamedTuple):
    ahead: int


def review_of(hole: PlayedHole, hand: PlayedHand, address: str) -> Review | Waiting:
    """Return a hand's review, or `Waiting` if it is not ready in time. Asking again keeps its position in the queue."""
    if stored := Review.objects.filter(hand=hand.id).first():
        return stored
    key = (hole.code, hand.id)
    with _lock:
        if key not in _jobs:
            Limit.REVIEWS.spend(address)
            lines = [without_undos(each.moves) for each in hole.hands]
            _jobs[key] = BACKGROUND.submit(review.review, hole.opening, lines, hole.hands.index(hand))
        job = _jobs[key]
        if len(_jobs) > MAX_JOBS_KEPT:
            del _jobs[next(iter(_jobs))]
        if not job.done() and (ahead := _ahead_of(job)) > MOST_AHEAD_TO_WAIT:
            return Waiting(ahead)
    with releasing_the_slot():
        wait([job], WAIT_SECONDS)
    with _lock:
        if not job.done():
            return Waiting(_ahead_of(job))
        _jobs.pop(key, None)
    reach, drops = result_of(job)
    return Review.objects.get_or_create(hand_id=hand.id, defaults={"reach": reach, "drops": drops})[0]


def _ahead_of(job: Future[Any]) -> int:
    earlier = takewhile(lambda other: other is not job, _jobs.values())
    return sum(not other.done() for other in earlier)
