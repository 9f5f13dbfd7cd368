"""`make pictures`: draw the icons and the link preview, and photograph real races for the README."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.pages import Person
from tests.support.programs import chromium_options, eventually
from tests.support.site import Site

DOCS = Path(__file__).parent
PHONE = {"size": (390, 640), "reduced_motion": "reduce", "device_scale_factor": 1.5}
IMAGES = DOCS.parent / "frontend/static/img"
POSTER_SIZE = (1200, 630)
# The poster is an invitation's scene. A chat app may crop it to a square, so the name and the cards are in the middle.
POSTER_STYLE = """
    .bar, .invitation > .masthead + .sheet { display: none; }
    .invitation { --land: 270px; --card-width: 168px; min-height: 630px; }
    .invitation > .masthead { gap: 8px; align-content: start; padding: 34px 0 0; text-align: center; }
    .invitation > .masthead > .scene { scale: 1; }
    .invitation h1 { font-size: 80px; }
    .invitation p { margin-bottom: 34px; font-size: 34px; font-weight: 700; }
    .invitation .face { position: absolute; top: 270px; width: 190px; border: 9px solid #fff; border-radius: 50%; }
    .invitation p + .face { left: 110px; }
    .invitation .face + .face { right: 110px; }
"""
POSTER_MARKUP = """
    <h1>Golf Solitaire</h1>
    <p>Race a friend on the same cards.</p>
    <svg class="face" viewBox="0 0 40 40" color="#ffd166"><circle cx="20" cy="20" r="20" fill="#2389b8"/>
      <use href="#face-ball"/><use href="#face-glad"/><use href="#face-smile"/><use href="#face-visor"/></svg>
    <svg class="face" viewBox="0 0 40 40" color="#ff8f80"><circle cx="20" cy="20" r="20" fill="#ad4bb0"/>
      <use href="#face-ball"/><use href="#face-glasses"/><use href="#face-grin"/><use href="#face-bow"/></svg>
"""


def save_with_a_palette(screenshot, name):
    """Flat drawings lose nothing to the eye in 256 colours, and weigh much less."""
    picture = Image.open(BytesIO(screenshot)).convert("RGB")
    picture.quantize(256, kmeans=1).save(IMAGES / name, optimize=True)


def draw_icons(browser):
    # The square fills the picture: each system rounds or masks it in its own way.
    svg = (IMAGES / "icon.svg").read_text().replace(' rx="20"', "")
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 0">{svg}')
        save_with_a_palette(page.screenshot(), f"icon-{size}.png")


def draw_preview(browser, site):
    person = Person(browser, site.url, "Bob", POSTER_SIZE, bypass_csp=True)
    page = open_with_the_fonts(person, f"/m/{site.visitor('Ann').create()}/")
    page.add_style_tag(content=POSTER_STYLE)
    page.locator(".masthead").evaluate("(sky, markup) => sky.insertAdjacentHTML('afterbegin', markup)", POSTER_MARKUP)
    person.wait_for_a_frame()
    save_with_a_palette(page.screenshot(), "preview.png")


def open_with_the_fonts(person, path):
    """A page uses a font only if it is there for the first paint, so another page fetches the fonts first."""
    person.page.goto("/learn/")
    person.page.evaluate("document.fonts.ready")
    person.page.goto(path)
    return person.page


def photograph_the_table(browser, site):
    player = Person(browser, site.url, "Ann", **PHONE)
    open_with_the_fonts(player, "/")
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
    open_with_the_fonts(spectator, f"/m/{code}/")
    spectator.sees("leads")
    spectator.page.screenshot(path=DOCS / "watching.png")


def photograph_a_profile(browser, demo):
    """A bot's, since only the bots have played."""
    reader = Person(browser, demo.url, "Eve", **PHONE)
    demo.judge_hands()
    figures = "/players/regular/figures.json"
    eventually(lambda: len(reader.page.request.get(figures).json()["handicap_trend"]) >= 15, 120)
    open_with_the_fonts(reader, "/players/regular/")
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
