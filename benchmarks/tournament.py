"""Measure one hole of a tournament of 500 entrants, on two workers with Redis and PostgreSQL."""

import asyncio
import json
import multiprocessing
import random
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain

from websockets.sync.client import connect

from benchmarks import report, servers
from benchmarks.crowds import allow_many_sockets
from benchmarks.moves import MATCHES
from benchmarks.racers import open_socket, race
from tests.support.deals import random_line
from tests.support.tournaments import opening_of, organise

ENTRANTS, RATE = 500, 500
BYSTANDERS, WINDOW_SECONDS, PAUSE_SECONDS = 4, 3, 0.02


class Entrant:
    def __init__(self, socket, line):
        self.socket, self.line = socket, line
        self.sent_at, self.ages = [], []  # when each move was sent, and the seconds until the standings showed it
        self.dealt_at = None
        self.racing, self.acknowledged, self.closed = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def listen(self):
        async for text in self.socket:
            message, now = json.loads(text), time.time()
            match message["type"]:
                case "state" if message["phase"] == "racing" and not self.racing.is_set():
                    self.dealt_at = now
                    self.racing.set()
                case "ack":
                    self.acknowledged.set()
                case "standings":
                    own = next(row for row in message["rows"] if row["id"] == message["you"])
                    shown = 51 - own["left"] - own["stock_left"]
                    self.ages += [now - sent for sent in self.sent_at[len(self.ages) : shown]]
                    if own["scores"]:
                        self.closed.set()

    async def play(self, moments):
        for moment in moments:
            await asyncio.sleep(moment - time.time())
            self.acknowledged.clear()
            self.sent_at.append(time.time())
            await self.socket.send(json.dumps({"type": "move", "hole": 1, "moves": self.line[: len(self.sent_at)]}))
            await self.acknowledged.wait()


def practise(url, cookie, start):
    """Draw and undo as a bystander through two windows of time, and return the waits for acknowledgements in each."""
    waits, line = ([], []), ""
    with connect(url, additional_headers={"Cookie": cookie}, proxy=None) as socket:
        socket.send('{"type":"ready"}')
        time.sleep(start - time.time())
        while (window := int(((sent := time.time()) - start) / WINDOW_SECONDS)) < len(waits):
            line += "du"[len(line) % 2]
            socket.send(json.dumps({"type": "move", "hole": 1, "moves": line}))
            while json.loads(socket.recv())["type"] != "ack":
                pass
            waits[window].append(time.time() - sent)
            time.sleep(PAUSE_SECONDS)
    return waits


def seat_of(visitor, code):
    return f"ws://127.0.0.1:{visitor.site.port}/ws/m/{code}/", visitor.cookie


async def play_a_hole(golf, processes):
    site, chance = golf.site, random.Random(1)
    organiser, code = organise(site, holes=2, seconds=1800)
    opening = opening_of(site, code, 1)
    seats = [seat_of(each, each.follow(f"/t/{code}/join/")) for each in map(site.visitor, ["Ann"] * ENTRANTS)]
    idlers = [seat_of(each, each.create(seats=1)) for each in map(site.visitor, ["Bob"] * BYSTANDERS)]
    entrants = [Entrant(await open_socket(*seat), random_line(opening, chance)) for seat in seats]
    screen = await open_socket(f"ws://127.0.0.1:{site.port}/ws/t/{code}/")
    async with asyncio.timeout(400), asyncio.TaskGroup() as tasks:
        for entrant in entrants:
            tasks.create_task(entrant.listen())
        await asyncio.to_thread(organiser.post, f"/t/{code}/start/")
        await asyncio.gather(*(entrant.racing.wait() for entrant in entrants))
        ((started_at,),) = site.query("SELECT started_at FROM games_tournament")

        # One move is kept back, so that the hole closes when the bystanders are being timed.
        moves, cpu, start = sum(len(entrant.line) for entrant in entrants) - 1, golf.cpu_seconds(), time.time()
        schedules = [sorted(start + chance.uniform(0, moves / RATE) for _ in entrant.line) for entrant in entrants]
        schedules[0].pop()
        await asyncio.gather(*(entrant.play(moments) for entrant, moments in zip(entrants, schedules, strict=True)))
        cpu, start = golf.cpu_seconds() - cpu, time.time() + 3
        timed = [asyncio.wrap_future(processes.submit(practise, *seat, start)) for seat in idlers]
        await entrants[0].play([start + WINDOW_SECONDS])
        await asyncio.gather(*(entrant.closed.wait() for entrant in entrants))
        windows = [list(chain(*waits)) for waits in zip(*await asyncio.gather(*timed), strict=True)]
        await asyncio.gather(screen.close(), *(entrant.socket.close() for entrant in entrants))
    dealt = max(entrant.dealt_at for entrant in entrants) - started_at / 1000
    return dealt, [age for entrant in entrants for age in entrant.ages], cpu / moves, windows


def main():
    allow_many_sockets()
    with (
        ProcessPoolExecutor(BYSTANDERS, multiprocessing.get_context("fork")) as processes,
        servers.golf(servers.POSTGRES, arguments=("--workers", "2")) as golf,
    ):
        processes.submit(int).result()  # This forks the processes now, before there is any socket to share.
        duel = asyncio.run(race(golf, MATCHES, RATE, 0)).cpu_per_move
        dealt, ages, cpu, (before, closing) = asyncio.run(play_a_hole(golf, processes))
    rows = [
        ["The last entrant has their cards, after the countdown", f"{dealt:.2f} s"],
        [
            "From a move to its own standings, p50 and p99",
            " and ".join(f"{report.percentile(ages, p):.2f} s" for p in (50, 99)),
        ],
        ["CPU per move, and in two-seat races", f"{cpu * 1e6:.0f} and {duel * 1e6:.0f} µs: {cpu / duel:.2f}×"],
        *(
            [
                f"Another match’s ack {when}, p50 and worst",
                f"{1000 * report.percentile(waits, 50):.0f} and {1000 * max(waits):.0f} ms",
            ]
            for when, waits in (("just before the hole closes", before), ("while it closes", closing))
        ),
    ]
    report.table(f"{ENTRANTS} entrants on two workers, {RATE} moves a second", ["Figure", "Measured"], rows)
