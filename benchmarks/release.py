"""What a move costs the server, beside the last release."""

from benchmarks import report, servers
from benchmarks.moves import LOADS, MATCHES, interleaved, median_cpu
from benchmarks.racers import race

ROUNDS = 9  # The two differ by less than one server's own runs do.


def main():
    rows = []
    for stores in (servers.SQLITE, servers.POSTGRES):
        with servers.golf(stores) as golf, servers.golf(stores, servers.LAST_RELEASE) as released:
            for load, rate in LOADS.items():
                runs = interleaved(
                    [released, golf], lambda server, seed, rate=rate: race(server, MATCHES, rate, seed), ROUNDS
                )
                ours, theirs = median_cpu(runs[golf]), median_cpu(runs[released])
                rows.append([stores, load, f"{ours * 1e6:.0f} µs", f"{theirs * 1e6:.0f} µs", f"{ours / theirs:.2f}×"])
    report.table("CPU per move", ["Stores", "Load", "Now", "Released", "Ratio"], rows)
