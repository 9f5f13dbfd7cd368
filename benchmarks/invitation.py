"""Measure the time from an invitation to a live lobby, and from a first visit to a hand, on a slow phone."""

import statistics

from playwright.sync_api import sync_playwright

from benchmarks import report, servers
from tests.support.offline import IS_KEPT
from tests.support.pages import Person
from tests.support.programs import chromium_options, eventually
from tests.support.proxy import Network

LOADS, ROUND_TRIP_MS, BITS_A_SECOND = 7, 150, 1_600_000
# Only the socket can tell the page of a player's status.
WHEN_LIVE = """window.liveAt = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector("#seats .status")?.textContent) resolve(performance.now());
}).observe(document, {subtree: true, childList: true, characterData: true}))"""

# The times are the calendar's, and are kept in storage, since a first visit goes through two pages.
FIRST_VISIT = """
    sessionStorage.asked ??= performance.timeOrigin;
    addEventListener("pointerup", () => (sessionStorage.tapped = Date.now()), {capture: true});
    (function look() {
        if (document.querySelector(".taste .exposed")) sessionStorage.shown ??= Date.now();
        if (document.querySelector("#own .exposed")) sessionStorage.dealt ??= Date.now();
        requestAnimationFrame(look);
    })();
"""
LOOKING_MS = 2000


def make_a_first_visit(browser, server, looking_ms):
    """Return the seconds until the home page shows its cards, and from a tap on them until a hand can be played."""
    with Network(server.site) as network:
        network.round_trip_ms, network.bits_a_second = ROUND_TRIP_MS, BITS_A_SECOND
        newcomer = Person(browser, network.url, "Bob", reduced_motion="no-preference")
        page = newcomer.page
        newcomer.context.add_init_script(FIRST_VISIT)
        newcomer.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto("/", wait_until="commit")
        page.wait_for_function("() => sessionStorage.shown", polling=50)
        page.wait_for_timeout(looking_ms)
        page.touchscreen.tap(180, 250)
        page.wait_for_function("() => sessionStorage.dealt", polling=250)
        waits = page.evaluate("(({asked, shown, tapped, dealt}) => [shown - asked, dealt - tapped])(sessionStorage)")
        newcomer.leave()
    return [wait / 1000 for wait in waits]


def report_on_first_visits(visits, invitation):
    rows = []
    for name, each in zip(("At once", f"After {LOOKING_MS / 1000:.0f} s"), zip(*visits, strict=True), strict=True):
        home, hand = map(statistics.median, zip(*each, strict=True))
        rows.append([name, f"{home:.2f} s", f"{hand:.2f} s", f"{(home + hand) / invitation:.2f}×"])
    head = ["The visitor taps", "To the home page’s cards", "From the tap to the hand", "Both ÷ the invitation"]
    report.table("A first visit, with nothing cached", head, rows)


def open_after_a_visit(browser, server, service_workers):
    """Return the seconds for an invitation in a browser that has been here, and whose worker, if any, has to start."""
    code = server.site.visitor().create()
    with Network(server.site) as network:
        friend = Person(browser, network.url, "Bob", service_workers=service_workers)
        friend.page.goto(f"/m/{server.site.visitor().create()}/")
        if service_workers == "allow":
            friend.page.evaluate("navigator.serviceWorker.register('/service-worker.js').then(() => {})")
            eventually(lambda: friend.page.evaluate(IS_KEPT))
        devtools = friend.context.new_cdp_session(friend.page)
        devtools.send("ServiceWorker.enable")
        devtools.send("ServiceWorker.stopAllWorkers")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        network.round_trip_ms, network.bits_a_second = ROUND_TRIP_MS, BITS_A_SECOND
        friend.page.add_init_script(WHEN_LIVE)
        friend.page.goto(f"/m/{code}/")
        live_ms = friend.page.evaluate("window.liveAt")
        friend.leave()
    return live_ms / 1000


def open_an_invitation(browser, server):
    """Open an invitation in a new browser context, and return the seconds, the requests and the bytes that it took."""
    code, requests = server.site.visitor().create(), []
    with Network(server.site) as network:
        network.round_trip_ms, network.bits_a_second = ROUND_TRIP_MS, BITS_A_SECOND
        friend = Person(browser, network.url, "Bob", reduced_motion="no-preference")
        friend.page.add_init_script(WHEN_LIVE)
        friend.context.new_cdp_session(friend.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        friend.page.on("request", lambda request: requests.append(request))
        friend.page.goto(f"/m/{code}/")
        live_ms = friend.page.evaluate("window.liveAt")
        sizes = [request.sizes() for request in requests]
        friend.leave()
    return live_ms / 1000, len(requests), sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)


def main():
    with (
        servers.golf(commit=servers.LAST_RELEASE) as released,
        servers.golf() as golf,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium_options())
        loads = [[open_an_invitation(browser, server) for server in (released, golf)] for _ in range(LOADS)]
        again = [[open_after_a_visit(browser, golf, each) for each in ("block", "allow")] for _ in range(LOADS)]
        visits = [[make_a_first_visit(browser, golf, each) for each in (0, LOOKING_MS)] for _ in range(LOADS)]
    medians = [list(map(statistics.median, zip(*each, strict=True))) for each in zip(*loads, strict=True)]
    rows = [
        [server.name, f"{seconds:.2f} s", f"{seconds / medians[0][0]:.2f}×", requests, f"{size / 1000:.0f} KB"]
        for server, (seconds, requests, size) in zip((released, golf), medians, strict=True)
    ]
    title = f"An invitation: {ROUND_TRIP_MS} ms round trip, {BITS_A_SECOND / 1e6} Mbit/s, CPU slowed 4×"
    report.table(title, ["Site", "To a live lobby", "÷ the released one’s", "Requests", "On the wire"], rows)
    without, with_it = map(statistics.median, zip(*again, strict=True))
    row = [f"{without:.2f} s", f"{with_it:.2f} s", f"{with_it / without:.2f}×"]
    report.table("The same, after an earlier visit", ["With no service worker", "With it", "Ratio"], [row])
    report_on_first_visits(visits, invitation=medians[1][0])
