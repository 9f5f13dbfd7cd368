"""Measure in Chromium how soon a tap is painted on a slow phone and network, and what the table's page weighs."""

import tempfile

from playwright.sync_api import sync_playwright

from benchmarks import report, servers
from tests.support.deals import CLEAR
from tests.support.pages import Person
from tests.support.programs import chromium_options
from tests.support.proxy import Network
from tests.support.site import Site

HANDS = 3
PRESS_MS, GAP_MS = 60, 140  # five taps a second

# This times a tap from the finger's lifting until the next frame has been painted. An urgent task that is
# posted from an animation frame's callback runs once that frame's style, layout, paint and commit are done.
STOPWATCH = """() => {
    window.delays = [];
    const top = () => document.querySelector("#own .pile").lastElementChild;
    const painted = () => new Promise((resume) =>
        requestAnimationFrame(() => scheduler.postTask(resume, {priority: "user-blocking"})));
    let before;
    addEventListener("pointerdown", () => (before = top()));
    addEventListener("pointerup", async ({timeStamp}) => {
        do await painted(); while (top() === before);
        delays.push(performance.now() - timeStamp);
    });
}"""
BARE_PAGE = """<div id="own" style="height: 100vh" onpointerup="this.firstChild.innerHTML = `<b>${event.timeStamp}</b>`"
    ><p class="pile"></p></div>"""


def timed_taps(player, tap_points):
    player.page.evaluate(STOPWATCH)
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for move in CLEAR[:-1]:
        x, y = tap_points[move]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        player.page.wait_for_timeout(PRESS_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        player.page.wait_for_timeout(600 if move == "d" else GAP_MS)
    delays = player.page.evaluate("delays")
    assert len(delays) == len(CLEAR) - 1
    player.context.close()
    return delays


def main():
    ours, bare = [], []
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, sync_playwright() as playwright:
        servers.Golf(site).wait_until_idle()
        browser = playwright.chromium.launch(**chromium_options())
        for _ in range(HANDS):
            with Network(site) as network:
                player = Person(browser, network.url, "Ann", reduced_motion="no-preference")
                player.race_against(site)
                sizes = player.weigh_afresh()
                tap_points = {move: player.middle_of(move) for move in set(CLEAR)}
                network.round_trip_ms = 300
                ours += timed_taps(player, tap_points)
            player = Person(browser, site.url, "Ann", reduced_motion="no-preference")
            player.page.set_content(BARE_PAGE)
            bare += timed_taps(player, tap_points)

    rows = []
    for name, delays in (("a page with one line of text", bare), ("the table", ours)):
        p50, p95 = (report.percentile(delays, percent) for percent in (50, 95))
        rows.append([name, f"{p50:.0f} ms", f"{p95:.0f} ms", f"{p95 / report.percentile(bare, 95):.1f}×"])
    title = f"Tap to paint: {len(ours)} taps at 360×640, CPU slowed 4×, 300 ms of latency"
    report.table(title, ["Page", "p50", "p95", "p95 ÷ that of one line"], rows)
    report.table(
        "The table page, with nothing cached",
        ["Requests", "On the wire"],
        [[len(sizes), f"{sum(sizes.values()) / 1000:.0f} KB"]],
    )
