"""Measure what it costs to find a friendly deal, and how friendly it then is, against the released dealer."""

import random
import subprocess
import time
from statistics import mean
from types import ModuleType

from benchmarks import report
from benchmarks.servers import FIRST_RELEASE
from games.rules.deal import Deal
from games.rules.rule import Rule
from games.solver import dealer

DEALS, TRIES = 200, 100


def released_dealer():
    module = ModuleType("released")
    source = subprocess.run(
        ["git", "show", f"{FIRST_RELEASE}:games/solver/dealer.py"], check=True, stdout=subprocess.PIPE
    )
    exec(source.stdout, vars(module))
    return module


def main():
    released, chance = released_dealer(), random.Random(0)
    seconds, clears = {released: [], dealer: []}, {released: [], dealer: []}
    for _ in range(DEALS):
        for module in seconds:
            start = time.process_time()
            found = module.find(Rule.STANDARD, module.Quality.FRIENDLY)
            seconds[module].append(time.process_time() - start)
            deal = Deal.numbered(found.number)
            clears[module] += [released.casual_clears(deal, Rule.STANDARD, chance) for _ in range(TRIES)]
    rows = [
        [name, f"{mean(taken):.3f} s", f"{mean(taken) / mean(seconds[released]):.2f}×", f"{mean(clears[module]):.0%}"]
        for name, (module, taken) in zip([FIRST_RELEASE, "golfsite"], seconds.items(), strict=True)
    ]
    head = ["Dealer", "CPU for a deal", "÷ the released one’s", "Cleared by the released casual player"]
    report.table(f"Finding {DEALS} friendly standard deals", head, rows)
