"""Inside pytest's own process, the secret deals are the same in every run. A real server's are still random."""

import random
import threading
from collections import Counter
from functools import cache, partial
from unittest import mock

from games.core.course.laying_out import lay_out
from games.core.rules.deal import LAST_DEAL
from games.core.solver import dealer


@cache
def _find(rule, quality, index):
    chance = random.Random(f"{rule} {quality} {index}")
    with mock.patch.object(dealer, "secret_number", partial(chance.randint, 1, LAST_DEAL)):
        return dealer.find(rule, quality)


@cache
def _lay_out(plan):
    with mock.patch.object(dealer, "secret_number", partial(random.Random(str(plan)).randint, 1, LAST_DEAL)):
        return lay_out(plan)


class SeededDeals:
    """It takes the place of the queue that searches for deals, and gives no deal twice."""

    def __init__(self):
        self._dealt = Counter()
        self._lock = threading.Lock()

    def search(self, job, *arguments):
        with self._lock:
            if job is lay_out:
                return _lay_out(*arguments)
            rule, quality, count = arguments
            first = self._dealt[rule, quality]
            self._dealt[rule, quality] += count
            return [_find(rule, quality, index) for index in range(first, first + count)]
