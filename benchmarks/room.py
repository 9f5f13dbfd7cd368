"""Take a room of 500 through a tournament's pages on the default set-up."""

import asyncio
import json
import random
import statistics
import time

import psutil

from benchmarks import report, servers
from benchmarks.browsers import Browser
from benchmarks.crowds import allow_many_sockets
from benchmarks.racers import open_socket
from tests.support.deals import CLEAR, DEAL, random_line
from tests.support.tournaments import opening_of, organise

ENTRANTS, ENTRY_SECONDS, REVIEW_SECONDS, REST_SECONDS = 500, 30, 90, 60


class Entrant:
    def __init__(self, site, number):
        self.browser, self.number = Browser(site), number

    async def enter(self, code):
        await asyncio.sleep(self.number * ENTRY_SECONDS / ENTRANTS)
        await self.browser.get(f"/t/{code}/")
        self.table = await self.browser.post(f"/t/{code}/join/", name=f"Player {self.number}")
        await self.browser.get(self.table)
        self.socket = await open_socket(f"ws://127.0.0.1:{self.browser.site.port}/ws{self.table}", self.browser.cookie)

    async def play(self, line):
        async for text in self.socket:
            match json.loads(text):
                case {"type": "state", "phase": "racing"} if line:
                    await self.socket.send(json.dumps({"type": "move", "hole": 1, "moves": line}))
                    line = None
                case {"type": "state", "phase": "finished"}:
                    break
        await self.socket.close()

    async def time_of(self, path):
        start = time.perf_counter()
        await self.browser.get(path)
        return time.perf_counter() - start

    async def read_the_review(self):
        while (answer := await self.browser.get(f"{self.table}review/")).status == 202:  # noqa: ASYNC110
            await asyncio.sleep(int(answer.headers["refresh"]))


def memory_of(server):
    """In MiB, with its helper processes."""
    process = psutil.Process(server.pids[0])
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 2**20


async def an_evening(server):
    site, chance, fresh = server.site, random.Random(1), memory_of(server)
    organiser, code = organise(site, holes=1, seconds=1800)
    # What a review costs depends much on the deal, so every run gets the same one.
    site.query(f"UPDATE games_contestdeal SET deal = '{DEAL}', best_line = '{CLEAR}', best = -4")
    opening, entrants = opening_of(site, code, 1), [Entrant(site, number) for number in range(ENTRANTS)]

    start = time.perf_counter()
    await asyncio.gather(*(entrant.enter(code) for entrant in entrants))
    entering = time.perf_counter() - start
    await asyncio.to_thread(organiser.post, f"/t/{code}/start/")
    await asyncio.gather(*(entrant.play(random_line(opening, chance)) for entrant in entrants))

    table = statistics.median(await asyncio.gather(*(entrant.time_of(f"/t/{code}/1/") for entrant in entrants)))

    reviews = [asyncio.create_task(entrant.read_the_review()) for entrant in entrants]
    read, unread = await asyncio.wait(reviews, timeout=REVIEW_SECONDS)
    await asyncio.gather(*read)
    peak = memory_of(server)
    for each in unread:
        each.cancel()
    await asyncio.to_thread(server.wait_until_idle)
    await asyncio.sleep(REST_SECONDS)
    return entering, table, len(read), fresh, peak, memory_of(server)


def main():
    allow_many_sockets()
    with servers.golf() as server:
        figures = asyncio.run(an_evening(server))
    names = [
        f"Seconds until all have entered, who come within {ENTRY_SECONDS}",
        "Seconds to open the final table at once, p50",
        f"Reviews read in {REVIEW_SECONDS} seconds",
        "MiB when fresh",
        "MiB during the reviews",
        "MiB after an idle minute",
    ]
    rows = [[name, f"{figure:.1f}"] for name, figure in zip(names, figures, strict=True)]
    report.table(f"A room of {ENTRANTS}", ["Figure", "Measured"], rows)
