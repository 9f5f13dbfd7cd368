"""Measure what each piece of machinery saves by itself. One stays only if it saves a fifth of a frequent page."""

import shutil
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks import report
from benchmarks.walk.sites import MONTH, Request, WalkedSite

PIECES = ["kept threads", "prepared queries"]
PAGES = {
    "A first home page": ("stranger", "/"),
    "A veteran’s home page": ("veteran", "/"),
    "A lobby": ("guest", "/m/<code>/ (lobby)"),
    "A table": ("guest", "/m/<code>/ (table)"),
    "A race’s result": ("veteran", "/m/<code>/result/ (race)"),
    "Today’s deal": ("veteran", "/daily/"),
    "The course": ("veteran", "/course/"),
    "A club’s page": ("veteran", "/clubs/<code>/"),
    "A profile": ("veteran", "/players/<name>/"),
}
LOADS, ROUNDS = 30, 3


def copy_without(piece, whole, folder):
    shutil.copytree(whole.site.folder, folder)
    site = WalkedSite(folder, MONTH)
    site.site.environment |= {"DJANGO_SETTINGS_MODULE": "benchmarks.without", "WITHOUT": piece}
    return site


def cpu_of(sites, viewer, name):
    plan = sites[0].viewers[viewer]
    request = Request(plan["addresses"][name], plan["session"])
    for site in sites:
        site.send(request).raise_for_status()
    rounds = [[site.cpu_milliseconds(request, LOADS) for site in sites] for _ in range(ROUNDS)]
    return map(statistics.median, zip(*rounds, strict=True))


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "whole").mkdir()
        whole = WalkedSite(folder / "whole", MONTH)
        whole.fill()
        sites = [whole, *(copy_without(piece, whole, folder / piece) for piece in PIECES)]
        for site in sites:
            stack.enter_context(site)
        for site in sites:
            site.server.wait_until_idle()
        rows = []
        for page, asked in PAGES.items():
            with_all, *without = cpu_of(sites, *asked)
            rows.append([page, f"{with_all:.1f} ms", *(f"{1 - with_all / each:.0%}" for each in without)])
    report.table("The share of a page’s CPU that each piece saves", ["Page", "CPU with all", *PIECES], rows)
