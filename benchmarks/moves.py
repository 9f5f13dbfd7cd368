"""What a move costs the server, and how soon the rival has it."""

import asyncio
import statistics
import tempfile

from benchmarks import report, servers
from benchmarks.racers import race

ROUNDS = 3


def interleaved(contenders, matches, rate):
    """Each server's runs. The servers take turns, so that a noisy spell falls on them all."""
    runs = {server: [] for server in contenders}
    for seed in range(ROUNDS):
        for server in contenders:
            runs[server].append(asyncio.run(race(server, matches, rate, seed)))
    return runs


def median_cpu(runs):
    return statistics.median(run.cpu_per_move for run in runs)


def main():
    with tempfile.TemporaryDirectory() as folder, servers.relay() as relay, servers.golf(folder) as golf:
        for matches, rate in ((20, 200), (50, 500)):
            results = interleaved([relay, golf], matches, rate)
            rows = []
            for server, runs in results.items():
                latencies = [1000 * latency for run in runs for latency in run.latencies]
                cpu = median_cpu(runs)
                percentiles = [f"{report.percentile(latencies, percent):.1f} ms" for percent in (50, 99)]
                rows.append(
                    [server.name, f"{cpu * 1e6:.0f} µs", f"{cpu / median_cpu(results[relay]):.1f}×", *percentiles]
                )
            head = ["Server", "CPU per move", "Against the relay", "To the rival, p50", "p99"]
            report.table(f"{matches} matches, {rate} moves a second", head, rows)
