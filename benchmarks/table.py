"""Measure in Chromium how soon a tap is painted on a slow phone and network, and what the table's page weighs."""

from playwright.sync_api import sync_playwright

from benchmarks import report, servers
from tests.support.deals import CLEAR, DEAL
from tests.support.pages import Person
from tests.support.programs import chromium_options
from tests.support.proxy import Network

HANDS = 3
BARE = "a page with one line of text"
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


def one_hand(browser, site):
    """Return a hand's delays, the bytes of each of the page's files, and where each move was tapped."""
    rival = site.visitor("Bob")
    code = rival.create(seats=2, deal=DEAL)
    (own := site.visitor("Ann")).join(code)
    wires = [visitor.connect(code) for visitor in (own, rival)]
    site.get_ready(wires)
    with Network(site) as network:
        player = Person(browser, network.url, "Ann", reduced_motion="no-preference")
        player.take_over(wires[0], code)
        sizes = player.weigh_afresh()
        tap_points = {move: player.middle_of(move) for move in set(CLEAR)}
        network.round_trip_ms = 300
        return timed_taps(player, tap_points), sizes, tap_points


def main():
    with (
        servers.golf(commit=servers.LAST_RELEASE) as released,
        servers.golf() as golf,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium_options())
        delays, sizes = {BARE: [], released.name: [], golf.name: []}, {}
        for _ in range(HANDS):
            for server in (released, golf):
                taken, sizes[server.name], tap_points = one_hand(browser, server.site)
                delays[server.name] += taken
            player = Person(browser, golf.site.url, "Ann", reduced_motion="no-preference")
            player.page.set_content(BARE_PAGE)
            delays[BARE] += timed_taps(player, tap_points)

    rows = []
    for name, taken in delays.items():
        p50, p95 = (report.percentile(taken, percent) for percent in (50, 95))
        rows.append([name, f"{p50:.0f} ms", f"{p95:.0f} ms", f"{p95 / report.percentile(delays[BARE], 95):.1f}×"])
    title = f"Tap to paint: {len(delays[BARE])} taps at 360×640, CPU slowed 4×, 300 ms of latency"
    report.table(title, ["Page", "p50", "p95", "p95 ÷ that of one line"], rows)

    rows = []
    for name, files in sizes.items():
        fonts = sum(size for url, size in files.items() if url.endswith(".woff2"))
        rows.append([name, len(files), f"{(sum(files.values()) - fonts) / 1000:.0f} KB", f"{fonts / 1000:.0f} KB"])
    report.table("The table page, with nothing cached", ["Site", "Requests", "On the wire", "And fonts"], rows)
