"""Measure what pages and open tabs cost on the default set-up, beside the last release."""

import asyncio
import statistics
import time
from itertools import cycle

import psutil

from benchmarks import report, servers
from benchmarks.browsers import Browser
from benchmarks.crowds import allow_many_sockets
from benchmarks.racers import open_socket

LOADS, ROUNDS, RACES = 20, 3, 6
EVERY_SECONDS, TICKS = 2.5, 6
FEW_TABS, MANY_TABS, PLAYERS = 50, 2_000, 100
NEWCOMERS = 9


def own_cpu(server):
    """Of the serving process alone, since its helpers find deals and judge hands meanwhile."""
    return sum(psutil.Process(server.pids[0]).cpu_times()[:2])


def start_a_race(site):
    host, friend = site.visitor("Ann"), site.visitor("Bob")
    code = host.create(seconds=1800)
    friend.join(code)
    wires = [host.connect(code), friend.connect(code)]
    for wire in wires:
        wire.send("ready")
    return code, wires


def pages_of(server):
    """Start some races, and return a visitor and a path for each page."""
    site = server.site
    (finished, racers), (live, (racer, _)), *_ = races = [start_a_race(site) for _ in range(1 + RACES)]
    for _, wires in races:
        for wire in wires:
            wire.until("state", phase="racing")
            wire.move("ddd")
    for wire in racers:
        wire.stop()
    host = site.visitor("Cy")
    return {
        "Home, a first visit": (site.visitor(), "/"),
        "Home, with a club": (racers[0].visitor, "/"),
        "Lobby": (host, f"/m/{host.create()}/"),
        "Table": (racer.visitor, f"/m/{live}/"),
        "Result": (racers[0].visitor, f"/m/{finished}/result/"),
    }


def cpu_of_a_page(server, visitor, path):
    assert (answer := visitor.get(path)).status_code == 200, (server.name, path, answer.headers)
    before = own_cpu(server)
    for _ in range(LOADS):
        visitor.get(path)
    return (own_cpu(server) - before) / LOADS


def cookies_of_some_players(site):
    """Each is in a club of two, whose rows their home page has to keep up to date."""
    cookies = []
    for _ in range(PLAYERS // 2):
        host, friend = site.visitor("Ann"), site.visitor("Bob")
        friend.join(host.create())
        cookies += [host.cookie, friend.cookie]
    return cookies


async def poll(site, page, cookie, opened):
    """Do what a tab of the last release does."""
    browser, path = Browser(site, cookie), "/?part" if page == "home" else "/watch/?part"
    opened.set()
    while True:
        await asyncio.gather(browser.get(path), asyncio.sleep(EVERY_SECONDS))


async def listen(site, page, cookie, opened):
    """Do what a tab does now."""
    async with await open_socket(f"ws://127.0.0.1:{site.port}/ws/lists/{page}/en/", cookie) as socket:
        opened.set()
        async for message in socket:
            if isinstance(message, str):
                await Browser(site, cookie).get("/?part")


async def newcomer(site):
    browser, start = Browser(site), time.perf_counter()
    await browser.get("/")
    await browser.get(await browser.post("/m/", name="New", friend="on"))
    return time.perf_counter() - start


async def time_of_a_newcomer(site):
    waits = []
    for _ in range(NEWCOMERS):
        waits.append(await newcomer(site))
        await asyncio.sleep(EVERY_SECONDS / 7)
    return statistics.mean(waits)


async def beside_tabs(server, tab, count, cookies):
    """Return a tab's CPU in each period, and a newcomer's time against the quiet one. Half of the tabs are players'."""
    quiet, tabs = await time_of_a_newcomer(server.site), []
    for number, page, cookie in zip(range(count), cycle(["home", "watch"]), cycle([*cookies, *[""] * len(cookies)])):
        opened = asyncio.Event()
        tabs.append(asyncio.create_task(tab(server.site, page, cookie, opened)))
        await asyncio.gather(opened.wait(), asyncio.sleep(EVERY_SECONDS / count if number < FEW_TABS else 0))
    await asyncio.sleep(4 * EVERY_SECONDS)
    before = own_cpu(server)
    await asyncio.sleep(TICKS * EVERY_SECONDS)
    cpu = (own_cpu(server) - before) / TICKS / count
    crowded = await time_of_a_newcomer(server.site)
    for each in tabs:
        assert each.cancel(), each.exception()
    await asyncio.wait(tabs)
    return cpu, crowded / quiet


def main():
    allow_many_sockets()
    with servers.golf(commit=servers.VERSION_0_2) as released, servers.golf() as golf:
        both = (released, golf)
        pages = [pages_of(server) for server in both]
        rows = []
        for name in pages[0]:
            rounds = [[cpu_of_a_page(s, *p[name]) for s, p in zip(both, pages, strict=True)] for _ in range(ROUNDS)]
            before, now = map(statistics.median, zip(*rounds, strict=True))
            rows.append([name, f"{before * 1000:.1f} ms", f"{now * 1000:.1f} ms", f"{now / before:.2f}×"])
        report.table(f"CPU for a page, with {RACES} races on", ["Page", released.name, golf.name, "Ratio"], rows)

        rows = []
        for server, tab, count in ((released, poll, FEW_TABS), (golf, listen, FEW_TABS), (golf, listen, MANY_TABS)):
            cookies = cookies_of_some_players(server.site)[: count // 2]
            server.wait_until_idle()
            cpu, slower = asyncio.run(beside_tabs(server, tab, count, cookies))
            rows.append([server.name, count, f"{cpu * 1000:.2f} ms", f"{slower:.1f}×"])
        head = ["Site", "Tabs", f"CPU for a tab in {EVERY_SECONDS} s", "A newcomer’s time ÷ the quiet time"]
        report.table(f"Open home and watch tabs, with {RACES} races on", head, rows)
