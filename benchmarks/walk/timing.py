"""Time every request on both sites, and print the worst by growth and by CPU."""

import re
import statistics
from typing import NamedTuple

from benchmarks import report
from benchmarks.pages import DATABASES
from benchmarks.walk.forms import Forms
from benchmarks.walk.sites import Request, after_one_month_and_ten

LOADS, LOADS_AGAIN, WORST = 3, 21, 20
SLOW_MS = 300
FIRST_HOME_PAGE = ("stranger", "GET", "/")
# A player may well open these every day.
DAILY = re.compile(
    r"/(|daily/|course/|clubs/|clubs/<code>/|me/|players/|players/<name>/|watch/|learn/|train/"
    r"|m/<code>/(|result/|summary/|turns/|handicap/|review/) \(.*\))"
)

# These forms need more than any text in each of their fields.
TYPED = {"/accounts/login/": {"username": "Rival"}}


class Timing(NamedTuple):
    month: float
    ten_months: float

    @property
    def growth(self):
        return self.ten_months / self.month

    @property
    def loads(self):
        """Return how often to send the request to measure it closely. A slow one needs fewer."""
        return LOADS_AGAIN if self.ten_months < SLOW_MS else LOADS


def requests_to(site):
    """Return every request that the site takes, by its viewer, its method and its name, and the statuses of each."""
    requests = {}
    for viewer, plan in site.viewers.items():
        addresses, session = plan["addresses"], plan["session"]
        names = {path: name for name, path in addresses.items()}
        for name, path in addresses.items():
            requests[viewer, "GET", name] = Request(path, session)
            requests.setdefault((viewer, "POST", name), Request(path, session, {}))  # A script posts no form.
            for action, button, fields in Forms(path, site.send(Request(path, session)).text).found:
                if form := names.get(action.partition("?")[0]):
                    filled = fields | TYPED.get(form, {})
                    requests[viewer, "POST", f"{form} {button}".strip()] = Request(action, session, filled)
    statuses = {key: site.send(request).status_code for key, request in requests.items()}
    assert max(statuses.values()) < 500, site.site.log
    return {key: request for key, request in requests.items() if statuses[key] != 405}, statuses


def timed(sites, requests, loads):
    """Return the median times of one request, which the two sites are sent in turn."""
    rounds = [[site.milliseconds(each) for site, each in zip(sites, requests, strict=True)] for _ in range(loads)]
    return Timing(*map(statistics.median, zip(*rounds, strict=True)))


def never_granted(statuses):
    """Return the routes that refused every viewer, and so were timed only as refusals."""
    asked = {(method, name.split()[0]) for (_, method, name), status in statuses.items() if status != 405}
    granted = {(method, name.split()[0]) for (_, method, name), status in statuses.items() if status < 400}
    return sorted(" ".join(each) for each in asked - granted)


def cpu_table(title, site, requests, times):
    rows = []
    for key, timing in list(times.items())[:WORST]:
        cpu = site.cpu_milliseconds(requests[key], timing.loads)
        rows.append((key, cpu, site.cpu_milliseconds(requests[FIRST_HOME_PAGE], LOADS_AGAIN)))
    first = statistics.median(first for _, _, first in rows)
    rows = [[*key, f"{cpu:.0f} ms", f"{cpu / first:.1f}×"] for key, cpu, _ in sorted(rows, key=lambda row: -row[1])]
    report.table(title, ["Viewer", "Method", "Address", "CPU", f"÷ a first home page’s {first:.1f} ms"], rows)


def walk(database, sites):
    for site in sites:
        site.server.wait_until_idle()
    (small, _), (large, statuses) = map(requests_to, sites)
    pairs = {key: (small[key], large[key]) for key in large if key in small}
    times = {key: timed(sites, pair, LOADS) for key, pair in pairs.items()}
    # A few loads are enough to find the suspects, but too noisy to report.
    suspects = sorted(times, key=lambda key: -times[key].growth)[: 2 * WORST]
    times |= {key: timed(sites, pairs[key], times[key].loads) for key in suspects}

    worst = sorted(suspects, key=lambda key: -times[key].growth)[:WORST]
    rows = [[*key, *(f"{each:.0f} ms" for each in times[key]), f"{times[key].growth:.1f}×"] for key in worst]
    head = ["Viewer", "Method", "Address", "A month", "Ten months", "Growth"]
    report.table(f"The worst of {len(times)} requests by growth, on {database}", head, rows)

    slowest = dict(sorted(times.items(), key=lambda item: -item[1].ten_months))
    cpu_table(f"The worst by CPU, on {database}", sites[1], large, slowest)
    daily = {key: timing for key, timing in slowest.items() if key[1] == "GET" and DAILY.fullmatch(key[2])}
    cpu_table(f"The worst of {len(daily)} daily pages by CPU, on {database}", sites[1], large, daily)
    print(f"\nThese were timed only as refusals: {', '.join(never_granted(statuses))}")


def main():
    for database in DATABASES:
        with after_one_month_and_ten(database) as sites:
            walk(database, sites)
