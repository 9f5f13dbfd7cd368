"""Live moves, while reviews are asked for without pause."""

import asyncio
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from benchmarks import report, servers
from benchmarks.racers import race
from games.rules.deal import Deal
from games.rules.position import Position
from games.rules.rule import Rule
from tests.support.deals import random_line

ASKERS, HANDS = 12, 150


def finished_hands(site):
    for deal in range(1, HANDS + 1):
        code, wire = site.race(["Ann"], deal=deal)
        wire.move(random_line(Position.opening(Deal.numbered(deal), Rule.STANDARD), random.Random(deal)))
        site.hang_up()
        yield code


def main():
    with servers.golf() as golf, ThreadPoolExecutor(ASKERS) as threads:
        codes, answers, over = list(finished_hands(golf.site)), Counter(), threading.Event()

        def ask(visitor):
            while not over.is_set():
                code = codes.pop()
                status = visitor.get(f"/m/{code}/review/").status_code
                answers[status] += 1
                if status != 200:
                    codes.append(code)
                    time.sleep(0.1)

        async def start_asking(_):
            askers.extend(threads.submit(ask, golf.site.visitor()) for _ in range(ASKERS))

        askers = []
        runs = {"none": asyncio.run(race(golf, 20, 200, 0))}
        try:
            runs[f"from {ASKERS} clients"] = asyncio.run(race(golf, 20, 200, 0, start_asking))
        finally:
            over.set()
        for asker in askers:
            asker.result()

    rows = [
        [name, *(f"{1000 * report.percentile(run.latencies, p):.1f} ms" for p in (50, 99))]
        for name, run in runs.items()
    ]
    title = f"200 moves a second beside reviews: {answers[200]} were given, and {answers[429]} told to wait"
    report.table(title, ["Reviews asked for", "To the rival, p50", "p99"], rows)
