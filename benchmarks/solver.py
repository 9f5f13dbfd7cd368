"""Measure the solver beside a plain search, the time that hints, reviews and deals take, and the bots' strength."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

import psutil

from benchmarks import report
from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver import dealer
from games.core.solver.bots import Level, play
from games.core.solver.exact import solve
from games.core.solver.honest import Effort, advise
from games.core.solver.review import review
from games.core.solver.view import View
from tests.support.plain_search import best_score

SOLVED, SEARCHED, PLAYED = 300, 12, 300


def openings(rule, count):
    return [Position.opening(Deal.numbered(number), rule) for number in range(1, count + 1)]


def timed(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return 1000 * (time.process_time() - start)


def solver_alone():
    """Return the solver's times by rule, and the megabytes in use. Run it in a process that does nothing else."""
    times = {rule: [timed(solve, opening) for opening in openings(rule, SOLVED)] for rule in Rule}
    return times, psutil.Process().memory_info().rss / 1e6


def main():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        times, megabytes = pool.submit(solver_alone).result()
    rows = []
    for rule, ours in times.items():
        plain = mean(timed(best_score, opening) for opening in openings(rule, SEARCHED))
        worst = f"{max(ours):.0f} ms, {max(ours) / mean(ours):.1f}× the mean"
        rows.append([rule, f"{mean(ours):.1f} ms", worst, f"{plain:.0f} ms", f"{plain / mean(ours[:SEARCHED]):.0f}×"])
    title = f"Solving deals 1 to {SOLVED} (the plain search: 1 to {SEARCHED}), in a process of {megabytes:.0f} MB"
    report.table(title, ["Rule", "Mean", "Worst", "Plain search", "Faster by"], rows)

    starts = [opening for rule in Rule for opening in openings(rule, 20)]
    waits = {
        "A hint on the first move": [timed(advise, View.of(start), Effort.PONDER) for start in starts],
        "A review of a Rookie’s hand": [timed(review, start, [play(start, Level.ROOKIE, 0)[0]], 0) for start in starts],
        "Finding a friendly deal": [timed(dealer.find, start.rule, dealer.Quality.FRIENDLY) for start in starts],
    }
    rows = [[name, f"{mean(taken):.0f} ms", f"{max(taken):.0f} ms"] for name, taken in waits.items()]
    report.table("The caddie, on 20 deals under each rule", ["Work", "Mean", "Worst"], rows)

    rows = []
    for level in Level:
        lines = [(start, play(start, level, seed)[0]) for seed, start in enumerate(openings(Rule.STANDARD, PLAYED), 1)]
        rows.append([level.bot_name, f"{mean(Position.reached(s.deal, s.rule, line).score for s, line in lines):.2f}"])
    report.table(f"Bots on standard deals 1 to {PLAYED}", ["Bot", "Mean score"], rows)
