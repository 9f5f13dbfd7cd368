"""Requests that wait together share one piece of work, and none gets a result from before it came."""

import asyncio
from itertools import count

from games.infrastructure.request_queue import Slot
from games.web.shared_work import shared


def test_a_result_serves_those_who_came_before_it_was_begun_and_nobody_later():
    work = count(1).__next__

    async def serve(slot, key):
        async with slot:
            return shared(key, work)

    async def a_queue_and_a_latecomer():
        queue = [Slot("a", b"") for _ in range(4)]
        results = [await serve(slot, key) for slot, key in zip(queue, "xxyx", strict=True)]
        return [*results, await serve(Slot("a", b""), "x")]

    assert asyncio.run(a_queue_and_a_latecomer()) == [1, 1, 2, 1, 3]
