"""Measure how long the pages that read a lot take to load as the stored history grows."""

import statistics
import tempfile
import time

from benchmarks import report
from benchmarks.archive import Archive
from tests.support.site import Site

HANDS = 200_000
LOADS = 25


def fill(site, hands):
    """Store two-seat rated races, one a minute, and return a visitor who has played today's deal.

    One player has a twentieth of the hands, and another has 100. Today's deal has a twentieth as many entries as there
    are hands.
    """
    archive, visitor = Archive(site), site.visitor()
    visitor.connect(visitor.follow("/daily/play/")).stop()
    for number in range(hands // 20):
        player = archive.player(f"Daily {number}")
        match, (score,) = archive.match([player], ago_ms=0, kind="daily", scope="daily")
        archive.add("entry", player_id=player, match_id=match, score=score)
    busy, casual = archive.player("Busy"), archive.player("Casual")
    crowd = [archive.player(f"Player {number}") for number in range(hands // 40)]
    for number in range(hands // 2):
        first, second = archive.chance.sample(crowd, 2)
        first = busy if number % 10 == 0 else casual if number % (hands // 200) == 1 else first
        archive.match([first, second], ago_ms=(hands // 2 - number) * 60_000)
    archive.store()
    for _ in range(20):
        site.race()
    return visitor


def milliseconds(*pages, loads=LOADS):
    """Return the median time to load each (visitor, path). The pages are loaded alternately."""
    times = [[] for _ in pages]
    for _ in range(loads):
        for taken, (visitor, path) in zip(times, pages, strict=True):
            start = time.perf_counter()
            visitor.get(path).raise_for_status()
            taken.append(1000 * (time.perf_counter() - start))
    return [statistics.median(taken) for taken in times]


def main():
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        Site(one) as large,
        Site(other) as small,
    ):
        big, little = fill(large, HANDS), fill(small, HANDS // 10)
        big.get("/players/player 1/")  # Load a page first, so that no figure includes the loading of templates.
        comparisons = {
            "Profile with 10,000 hands, against 100": [(big, "/players/busy/"), (big, "/players/casual/")],
            "The same for the past week": [(big, "/players/busy/?days=7"), (big, "/players/casual/?days=7")],
            "The same for the past year": [(big, "/players/busy/?days=365"), (big, "/players/casual/?days=365")],
            "Leaderboard, against a tenth of the data": [(big, "/players/"), (little, "/players/")],
            "/watch/ with 20 live, against a tenth of the data": [(big, "/watch/"), (little, "/watch/")],
            "Daily table with 10,000 entries, against 1,000": [(big, "/daily/"), (little, "/daily/")],
        }
        first, baseline = (milliseconds((big, f"/players/{name}/"), loads=1)[0] for name in ("busy", "casual"))
        rows = [["A profile’s first load ever", f"{first:.0f} ms", f"{baseline:.0f} ms", f"{first / baseline:.1f}×"]]
        for name, loads in comparisons.items():
            ours, baseline = milliseconds(*loads)
            rows.append([name, f"{ours:.0f} ms", f"{baseline:.0f} ms", f"{ours / baseline:.1f}×"])
    report.table(f"Pages, with {HANDS:,} stored hands", ["Page", "Time", "Baseline", "Ratio"], rows)
