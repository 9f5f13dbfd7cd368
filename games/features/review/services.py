"""A hand's review is worked out when it is first asked for, in its turn, and kept."""

import threading
from concurrent.futures import Future, wait
from itertools import takewhile
from typing import Any, NamedTuple

from games.jobs import BACKGROUND
from games.jobs.queue import result_of
from games.limits import Limit
from games.matches.played import PlayedHand, PlayedHole
from games.models import Review
from games.request_queue import releasing_the_slot
from games.rules.line import without_undos
from games.solver import review

WAIT_SECONDS = 3  # for a review, before its page says that it is waiting
REMEMBERED = 2 * BACKGROUND.backlog  # one that nobody comes back for is forgotten in the end

_asked: dict[tuple[str, int], Future[Any]] = {}  # by the match's code and the hand, the oldest first
_lock = threading.Lock()


class Waiting(NamedTuple):
    ahead: int


def review_of(hole: PlayedHole, hand: PlayedHand, address: str) -> Review | Waiting:
    """To ask again keeps one's place."""
    if stored := Review.objects.filter(hand=hand.id).first():
        return stored
    key = (hole.code, hand.id)
    with _lock:
        if key not in _asked:
            Limit.REVIEWS.spend(address)
            lines = [without_undos(each.moves) for each in hole.hands]
            _asked[key] = BACKGROUND.submit(review.review, hole.opening, lines, hole.hands.index(hand))
        job = _asked[key]
        if len(_asked) > REMEMBERED:
            del _asked[next(iter(_asked))]
    with releasing_the_slot():
        wait([job], WAIT_SECONDS)
    with _lock:
        if not job.done():
            return Waiting(_ahead_of(job))
        _asked.pop(key, None)
    reach, drops = result_of(job)
    return Review.objects.get_or_create(hand_id=hand.id, defaults={"reach": reach, "drops": drops})[0]


def _ahead_of(job: Future[Any]) -> int:
    earlier = takewhile(lambda other: other is not job, _asked.values())
    return sum(not other.done() for other in earlier)
