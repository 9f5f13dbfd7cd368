"""Measure what a move costs while thousands of other sockets sit idle."""

import asyncio
import resource
import time
from itertools import cycle

import psutil

from benchmarks import report, servers
from benchmarks.moves import ROUNDS, latencies, median_cpu
from benchmarks.racers import open_socket, race

FEW, MANY = 500, 5_000
ON_A_MATCH = 10
PAGE_PING_SECONDS = 20
ENDS = ["To the rival, p50", "p99"]


async def gather_at(urls):
    sockets = []
    for start in range(0, len(urls), 50):
        sockets += await asyncio.gather(*map(open_socket, urls[start : start + 50]))
    await asyncio.gather(*(socket.recv() for socket in sockets))
    await asyncio.sleep(1)
    return sockets


async def keep_alive(sockets):
    """Ping on each socket as often as a page does when it has heard nothing for a while."""
    start = time.monotonic()
    for sent, socket in enumerate(cycle(sockets)):
        await asyncio.sleep(start + sent * PAGE_PING_SECONDS / len(sockets) - time.monotonic())
        await socket.send('{"type":"ping"}')


async def beside_idle_sockets(crowds):
    """Run races on each server while idle sockets are open, and return the runs and the memory that a socket takes.

    `crowds` has the number of sockets for each server. Each is a site of its own, so that their runs can alternate.
    """
    idle, pings, memory = [], [], {}
    # Make all the lobbies first: making them holds up this loop, and a socket that misses its pings is closed.
    lobbies = {server: [server.pair(1)[0].url for _ in range(crowds[server] // ON_A_MATCH)] for server in crowds}
    for server, sockets in crowds.items():
        before = psutil.Process(server.pids[0]).memory_info().rss
        opened = await gather_at(lobbies[server] * ON_A_MATCH)
        memory[server] = (psutil.Process(server.pids[0]).memory_info().rss - before) / sockets
        idle += opened
        pings.append(asyncio.create_task(keep_alive(opened)))
    runs = {server: [] for server in crowds}
    for seed in range(ROUNDS):
        for server in runs:
            runs[server].append(await race(server, 60, 500, seed))
    assert not any(socket.close_code for socket in idle)
    for task in pings:
        task.cancel()
    for socket in idle:
        socket.transport.abort()
    return runs, memory


def figures(results, server, baseline):
    cpu = median_cpu(results[server])
    return [f"{cpu * 1e6:.0f} µs", f"{cpu / median_cpu(results[baseline]):.2f}×", *latencies(results[server])]


def allow_many_sockets():
    resource.setrlimit(resource.RLIMIT_NOFILE, (3 * MANY, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


def main():
    allow_many_sockets()
    for stores in (servers.SQLITE, servers.POSTGRES):
        with servers.golf(stores) as golf, servers.golf(stores) as busier:
            crowds = {golf: FEW, busier: MANY}
            results, memory = asyncio.run(beside_idle_sockets(crowds))
        memory = {golf: "–", busier: f"{memory[busier] / 1024:.0f} KiB"}
        rows = [
            [server.name, count, memory[server], *figures(results, server, golf)] for server, count in crowds.items()
        ]
        head = ["Server", "Idle sockets", "Memory for each", "CPU per move", f"÷ that beside {FEW}", *ENDS]
        report.table(f"{stores}: 500 moves a second beside idle sockets", head, rows)
