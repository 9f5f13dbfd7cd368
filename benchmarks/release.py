"""What a move costs the server, beside version 0.2.0."""

from benchmarks import report, servers
from benchmarks.moves import LOADS, MATCHES, interleaved, median_cpu
from benchmarks.racers import race

ROUNDS = 9  # The two differ by less than one server's own runs do.


def compare(golf, released, title, rate):
    runs = interleaved([released, golf], lambda server, seed: race(server, MATCHES, rate, seed), ROUNDS)
    ours, theirs = median_cpu(runs[golf]), median_cpu(runs[released])
    row = [f"{ours * 1e6:.0f} µs", f"{theirs * 1e6:.0f} µs", f"{ours / theirs:.2f}×"]
    report.table(f"CPU per move: {title}", ["Now", "Released", "Ratio"], [row])


def main():
    for stores in (servers.POSTGRES, servers.SQLITE):
        with servers.golf(stores) as golf, servers.golf(stores, servers.VERSION_0_2) as released:
            for load, rate in LOADS.items():
                compare(golf, released, f"{stores}, {load}", rate)
