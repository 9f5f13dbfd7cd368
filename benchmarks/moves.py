"""What a move costs the server, and how soon the rival has it."""

import asyncio
import statistics

from benchmarks import report, servers
from benchmarks.racers import race

ROUNDS = 3
MATCHES = 60
LOADS = {"500 moves a second": 500, "full load": None}


def interleaved(contenders, play, rounds=ROUNDS):
    """Each server's runs. The servers take turns, so that a noisy spell falls on them all."""
    runs = {server: [] for server in contenders}
    for seed in range(rounds):
        for server in contenders:
            runs[server].append(asyncio.run(play(server, seed)))
    return runs


def median_cpu(runs):
    return statistics.median(run.cpu_per_move for run in runs)


def latencies(runs):
    every = [1000 * latency for run in runs for latency in run.latencies]
    return [f"{report.percentile(every, percent):.1f} ms" for percent in (50, 99)]


def main():
    for stores in (servers.SQLITE, servers.POSTGRES):
        with (
            servers.relay() as relay,
            servers.golf(stores) as golf,
            servers.textbook(golf) as textbook,
        ):
            for load, rate in LOADS.items():
                results = interleaved(
                    [relay, textbook, golf], lambda server, seed, rate=rate: race(server, MATCHES, rate, seed)
                )
                cpu = {server: median_cpu(runs) for server, runs in results.items()}
                rows = [
                    [
                        server.name,
                        f"{statistics.median(run.moves / run.seconds for run in runs):.0f}",
                        f"{cpu[server] * 1e6:.0f} µs",
                        f"{cpu[server] / cpu[relay]:.1f}×",
                        f"{cpu[textbook] / cpu[server]:.1f}×",
                        *latencies(runs),
                    ]
                    for server, runs in results.items()
                ]
                head = [
                    "Server",
                    "Moves a second",
                    "CPU per move",
                    "÷ the relay’s",
                    "Moves per CPU second ÷ the textbook’s",
                ]
                report.table(f"{stores}: {MATCHES} matches, {load}", [*head, "To the rival, p50", "p99"], rows)
