"""Measure the two waits between hands played alone on a slow phone, beside the last release."""

import statistics

from playwright.sync_api import sync_playwright

from benchmarks import report, servers
from benchmarks.invitation import BITS_A_SECOND, ROUND_TRIP_MS
from tests.support.deals import DEAL, STUCK
from tests.support.pages import Person
from tests.support.programs import chromium_options
from tests.support.proxy import Network

HANDS = 7
# This notes when a finger last lifted, and when each thing was first painted after that. The times are the calendar's,
# and are kept in storage, since the released site loads a new page for a new deal.
STOPWATCH = """
    addEventListener("pointerup", () => {
        sessionStorage.removeItem("verdict");
        sessionStorage.removeItem("cards");
        sessionStorage.lifted = Date.now();
    }, {capture: true});
    const shows = (selector) => document.querySelector(selector)?.getClientRects().length > 0;
    const note = (name) => scheduler.postTask(() => (sessionStorage[name] ??= Date.now()), {priority: "user-blocking"});
    (function look() {
        // A frame's own callbacks come after this one, so what they draw is looked for in a task after the frame.
        scheduler.postTask(() => {
            if (shows("#result h1")) note("verdict");
            if (shows("#own .exposed") && document.querySelectorAll("#own .spread .card").length === 16) note("cards");
        }, {priority: "user-blocking"});
        requestAnimationFrame(look);
    })();
"""


def seconds_until(player, name):
    player.page.wait_for_function(f"() => sessionStorage.{name}", polling=250)
    return player.page.evaluate(f"sessionStorage.{name} - sessionStorage.lifted") / 1000


def one_hand(browser, server):
    """Return the seconds from the last card to the verdict, and from a tap on "New deal" to the next cards."""
    visitor = server.site.visitor()
    code = visitor.create(alone="on", deal=DEAL)
    wire = visitor.connect(code)
    if wire.state["phase"] == "lobby":
        server.site.get_ready([wire])
    wire.move(STUCK[:-1])
    wire.close()
    with Network(server.site) as network:
        player = Person(browser, network.url, "Ann", reduced_motion="no-preference")
        player.context.add_init_script(STOPWATCH)
        player.take_over(wire, code)
        last_card = player.middle_of(STUCK[-1])
        player.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        network.round_trip_ms, network.bits_a_second = ROUND_TRIP_MS, BITS_A_SECOND
        player.page.wait_for_timeout(1000)
        player.page.touchscreen.tap(*last_card)
        verdict = seconds_until(player, "verdict")
        player.page.wait_for_timeout(1500)
        player.page.locator("#again").tap()
        cards = seconds_until(player, "cards")
        player.leave()
    return verdict, cards


def main():
    with (
        servers.golf(commit=servers.LAST_RELEASE) as released,
        servers.golf() as golf,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**chromium_options())
        hands = [[one_hand(browser, server) for server in (released, golf)] for _ in range(HANDS)]
    before, now = (map(statistics.median, zip(*each, strict=True)) for each in zip(*hands, strict=True))
    waits = ("From a hand’s end to its verdict", "From “New deal” to the next cards")
    rows = [
        [wait, f"{old:.2f} s", f"{new:.2f} s", f"{new / old:.2f}×", f"{1000 * new / ROUND_TRIP_MS:.1f}"]
        for wait, old, new in zip(waits, before, now, strict=True)
    ]
    title = f"Playing alone: {ROUND_TRIP_MS} ms round trip, {BITS_A_SECOND / 1e6} Mbit/s, CPU slowed 4×"
    report.table(title, ["Wait", f"At {servers.LAST_RELEASE}", "Now", "Ratio", "In round trips"], rows)
