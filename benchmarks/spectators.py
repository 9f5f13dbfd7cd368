"""Measure what it costs to deliver moves to a crowd of spectators on one match."""

import asyncio

from benchmarks import report, servers
from benchmarks.crowds import ENDS, allow_many_sockets, figures, gather_at
from benchmarks.moves import interleaved
from benchmarks.racers import race

SPECTATORS = 500


async def watched(server, seed):
    """Run one race before a crowd. In the `Run` that this gives, `moves` counts the deliveries that arrived."""
    crowd, counts = [], []

    async def count(socket):
        return sum([1 async for text in socket if '"seat"' in text[:20] or '"type": "seat"' in text])

    async def let_them_in(urls):
        crowd.extend(await gather_at(urls * SPECTATORS))
        counts.extend(asyncio.create_task(count(socket)) for socket in crowd)

    run = await race(server, 1, 15, seed, let_them_in)
    await asyncio.gather(*(socket.close() for socket in crowd))
    return run._replace(moves=sum(await asyncio.gather(*counts)) + 2 * run.moves)


def main():
    allow_many_sockets()
    for stores in (servers.SQLITE, servers.POSTGRES):
        with servers.golf(stores) as golf, servers.relay() as relay:
            results = interleaved([relay, golf], watched)
        rows = [[server.name, *figures(results, server, relay)] for server in results]
        head = ["Server", "CPU per delivery", "÷ the relay’s", *ENDS]
        report.table(f"{stores}: {SPECTATORS} spectators on one match", head, rows)
