"""`make pictures`: draw the icons and the link preview, and photograph real races for the README."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.pages import Person
from tests.support.programs import chromium_options, eventually
from tests.support.site import Site

DOCS = Path(__file__).parent
PHONE = {"size": (390, 640), "reduced_motion": "reduce", "device_scale_factor": 1.5}
IMAGES = DOCS.parent / "frontend/static/img"
POSTER = """
    body { min-height: 630px; background: var(--felt); }
    .bar, .page > :not(.hero), .hero > form, #welcome, .taste button { display: none; }
    .page { margin: auto; }
    .hero .stack { justify-items: center; gap: 1.5rem; }
    .hero h1 { font-size: 4rem; }
    .taste .diagram { width: 44rem; height: 26rem; }
"""


def draw_icons(browser):
    # The square fills the picture: each system rounds or masks it in its own way.
    svg = (IMAGES / "icon.svg").read_text().replace(' rx="20"', "")
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0">{svg}')
        page.screenshot(path=IMAGES / f"icon-{size}.png")


def draw_preview(browser, site):
    person = Person(browser, site.url, "Ann", (1200, 630), bypass_csp=True)
    page = person.page
    page.goto("/")
    page.add_style_tag(content=POSTER)
    person.wait_for_a_frame()
    page.screenshot(path=IMAGES / "preview.png")


def photograph_the_table(browser, site):
    player = Person(browser, site.url, "Ann", **PHONE)
    (rival,) = player.race_against(site, ["Rival"])
    rival.move(CLEAR[:3])
    player.play(RUN[:5] + "d")
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=DOCS / "table.png")


def photograph_a_race(browser, site):
    code, *racers = site.race(["Ann", "Bob", "Cy", "Di"], deal=DEAL)
    for racer, line in zip(racers, (CLEAR[:22], RUN + "ddd", CLEAR[:11], CLEAR[:15]), strict=True):
        racer.move(line)
    spectator = Person(browser, site.url, "Eve", **PHONE)
    spectator.page.goto(f"/m/{code}/")
    spectator.sees("leads")
    spectator.page.screenshot(path=DOCS / "watching.png")


def photograph_a_profile(browser, demo):
    """A bot's, since only the bots have played."""
    reader = Person(browser, demo.url, "Eve", **PHONE)
    figures = "/players/regular/figures.json"
    eventually(lambda: len(reader.page.request.get(figures).json()["handicap_trend"]) >= 15, 120)
    reader.page.goto("/players/regular/")
    reader.page.screenshot(path=DOCS / "profile.png")


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    chromium = playwright.chromium.launch(**chromium_options())
    draw_icons(chromium)
    with Site(folder) as running:
        draw_preview(chromium, running)
        photograph_the_table(chromium, running)
        photograph_a_race(chromium, running)
    demo = Site(folder)
    demo.verb = "demo"
    with demo:
        photograph_a_profile(chromium, demo)
