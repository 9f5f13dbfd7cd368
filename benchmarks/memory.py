"""Measure whether a server's memory grows as matches come and go."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks import report, servers
from tests.support.deals import CLEAR, DEAL

STAGES, MATCHES_A_STAGE = 5, 2_000


def main():
    with servers.golf() as golf, ThreadPoolExecutor(3) as threads:
        own = threading.local()

        def play(_):
            own.visitor = getattr(own, "visitor", None) or golf.site.visitor()
            wire = own.visitor.connect(own.visitor.create(seats=1, deal=DEAL))
            wire.send("ready")
            wire.until("state", phase="racing")
            assert wire.move(CLEAR)["done"]
            own.visitor.hang_up()

        rows = []
        for stage in range(1, STAGES + 1):
            list(threads.map(play, range(MATCHES_A_STAGE)))
            rows.append(
                [f"{stage * MATCHES_A_STAGE:,}", f"{psutil.Process(golf.pids[0]).memory_info().rss / 2**20:.1f} MiB"]
            )
    report.table(
        "SQLite: one-seat matches, each made, played over a socket and left", ["Finished", "Server’s memory"], rows
    )
