"""These scripted racers play whole hands over real sockets."""

import asyncio
import json
import random
import time
from typing import NamedTuple

from websockets.asyncio.client import connect

from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from tests.support.deals import random_line


async def open_socket(url, cookie=""):
    headers = {"Cookie": cookie}
    return await connect(
        url, additional_headers=headers, ping_interval=None, proxy=None, max_queue=None, open_timeout=60
    )


class Racer:
    def __init__(self, socket, seat, line):
        self.socket, self.seat, self.line = socket, seat, line
        self.rival = None
        self.sent_at = []
        self.latencies = []  # for each of this racer's moves, the seconds until the rival had it
        self.waits = []  # for each move, the seconds until it was acknowledged
        self.racing, self.acknowledged, self.delivered = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def listen(self):
        async for text in self.socket:
            message = json.loads(text)
            match message["type"]:
                case "state" if message["phase"] == "racing":
                    self.racing.set()
                case "ack":
                    self.acknowledged.set()
                case "seat" if message["seat"] != self.seat:
                    self.rival.was_seen(len(message["moves"]))
                case "reject" | "error":
                    raise AssertionError(message)

    def was_seen(self, moves):
        now = time.perf_counter()
        self.latencies += [now - sent for sent in self.sent_at[len(self.latencies) : moves]]
        if moves == len(self.line):
            self.delivered.set()

    async def play(self, moments):
        """Send one move at each of the moments, but never before the last move has been acknowledged."""
        for moves, moment in enumerate(moments, start=1):
            await asyncio.sleep(moment - time.perf_counter())
            self.acknowledged.clear()
            self.sent_at.append(time.perf_counter())
            await self.socket.send(json.dumps({"type": "move", "hole": 1, "moves": self.line[:moves]}))
            await self.acknowledged.wait()
            self.waits.append(time.perf_counter() - self.sent_at[-1])
        await self.delivered.wait()


class Run(NamedTuple):
    moves: int
    seconds: float
    cpu_seconds: float
    latencies: list[float]
    waits: list[float]

    @property
    def cpu_per_move(self):
        return self.cpu_seconds / self.moves


async def seat(server, deal, chance):
    seats = server.pair(deal)
    opening = Position.opening(Deal.numbered(deal), Rule.STANDARD)
    racers = [
        Racer(await open_socket(*each), number, random_line(opening, chance)) for number, each in enumerate(seats)
    ]
    racers[0].rival, racers[1].rival = racers[1], racers[0]
    return seats[0].url, racers


async def race(server, matches, rate, seed, before_play=None):
    """Play two-seat matches to their end, at so many moves a second in all or, with None, as fast as they go.

    The time measured runs from the first move to the last, so it includes the settling of every match.
    """
    chance = random.Random(seed)
    seated = [await seat(server, deal, chance) for deal in range(1, matches + 1)]
    racers = [racer for _, pair in seated for racer in pair]
    moves = sum(len(racer.line) for racer in racers)
    async with asyncio.timeout(300), asyncio.TaskGroup() as tasks:
        for racer in racers:
            tasks.create_task(racer.listen())
            if server.has_lobby:
                await racer.socket.send('{"type":"ready"}')
        await asyncio.gather(*(racer.racing.wait() for racer in racers))
        if before_play:
            await before_play([url for url, _ in seated])

        cpu, start = server.cpu_seconds(), time.perf_counter()
        span = moves / rate if rate else 0
        schedules = [sorted(start + chance.uniform(0, span) for _ in racer.line) for racer in racers]
        await asyncio.gather(*(racer.play(moments) for racer, moments in zip(racers, schedules, strict=True)))
        seconds, cpu = time.perf_counter() - start, server.cpu_seconds() - cpu
        await asyncio.gather(*(racer.socket.close() for racer in racers))
    latencies = [latency for racer in racers for latency in racer.latencies]
    return Run(moves, seconds, cpu, latencies, [wait for racer in racers for wait in racer.waits])
