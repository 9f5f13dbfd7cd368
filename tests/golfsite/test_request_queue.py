"""Requests for pages wait for a slot."""

import asyncio
import threading

from games.infrastructure.request_queue import SLOTS_PER_ADDRESS, Slot, releasing_the_slot
from tests.support.sockets import run


def test_one_who_asks_for_many_pages_waits_only_for_themselves():
    served = []

    async def page(address, cookies):
        async with Slot(address, cookies):
            served.append(cookies)
            await asyncio.sleep(0)

    async def crowd():
        await asyncio.gather(*[page("school", b"eve") for _ in range(40)], page("school", b"ann"))

    run(crowd())
    assert served.index(b"ann") == 1


def test_an_address_has_two_pages_at_a_time_however_many_browsers_it_claims():
    running, most = set(), []

    async def page(number):
        async with Slot("flood", b"%d" % number):
            running.add(number)
            await asyncio.sleep(0)
            most.append(len(running))
            running.remove(number)

    async def flood():
        await asyncio.gather(*map(page, range(40)))

    run(flood())
    assert max(most) == SLOTS_PER_ADDRESS


def test_pages_that_wait_for_something_give_up_their_slots():
    all_waiting = threading.Barrier(SLOTS_PER_ADDRESS + 1, timeout=10)

    def wait():
        with releasing_the_slot():
            return all_waiting.wait()

    async def page():
        async with Slot("school", b""):
            return await asyncio.to_thread(wait)

    async def crowd():
        return await asyncio.gather(*(page() for _ in range(all_waiting.parties)))

    assert sorted(run(crowd())) == list(range(all_waiting.parties))
