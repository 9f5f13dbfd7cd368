"""Measure what a move costs when the rival is on another worker."""

import tempfile

from benchmarks import report, servers
from benchmarks.moves import MATCHES, interleaved, latencies, median_cpu
from benchmarks.racers import race
from tests.support.site import Site

RATE = 500


class Apart(servers.Golf):
    """This is two servers of one site. Each has its own port, so that the rivals are sure to be on different ones."""

    def __init__(self, golf, other):
        super().__init__(golf.site, other.process.pid, *golf.pids[1:], name="Rivals on two workers")
        self.other = other

    def pair(self, deal):
        host, friend = super().pair(deal)
        return [host, friend._replace(url=friend.url.replace(f":{self.site.port}/", f":{self.other.port}/"))]


def main():
    with (
        servers.golf(servers.POSTGRES) as golf,
        servers.golf(servers.POSTGRES) as first,
        tempfile.TemporaryDirectory() as folder,
    ):
        shared = {name: first.site.environment[name] for name in ("DATABASE_URL", "REDIS_URL", "GOLF_DATA_DIR")}
        with Site(folder, true_clock=True, **shared) as second:
            golf.name, apart = "A site of one worker", Apart(first, second)
            apart.wait_until_idle()
            results = interleaved([golf, apart], lambda server, seed: race(server, MATCHES, RATE, seed))
    cpu = {server: median_cpu(runs) for server, runs in results.items()}
    rows = [
        [server.name, f"{cpu[server] * 1e6:.0f} µs", f"{cpu[server] / cpu[golf]:.2f}×", *latencies(runs)]
        for server, runs in results.items()
    ]
    head = ["", "CPU per move", "÷ that on one", "To the rival, p50", "p99"]
    report.table(f"{servers.POSTGRES}: {MATCHES} matches, {RATE} moves a second", head, rows)
