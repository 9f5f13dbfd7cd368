"""`make pictures`: draw the icons and the link preview, and photograph the sample site for the manual."""

import subprocess
import sys
import tempfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from dev.accounts import PASSWORD, YOU
from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.pages import Person
from tests.support.programs import chromium_options, eventually
from tests.support.site import Site

DOCS = Path(__file__).parent
PHONE = {"size": (390, 720), "reduced_motion": "reduce", "device_scale_factor": 1.5}
IMAGES = DOCS.parent / "frontend/static/img"
GUIDE = IMAGES / "guide"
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
COVER_STYLE = """
    body { display: flex; align-items: center; justify-content: center; gap: 34px; height: 100vh; margin: 0;
      background: linear-gradient(#bfe3ee, #eef3dc 55%, #7cba72 55.1%, #175a3f); }
    img { width: 330px; border: 8px solid #14301f; border-radius: 34px; box-shadow: 0 16px 40px #0005; }
    img:nth-of-type(2) { width: 370px; }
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


def photograph(person, name):
    person.page.mouse.move(0, 0)
    person.page.evaluate("document.activeElement.blur()")
    person.wait_for_a_frame()
    Image.open(BytesIO(person.page.screenshot())).save(GUIDE / f"{name}.webp", quality=82)


def photograph_a_first_hand(browser, site):
    newcomer = Person(browser, site.url, "Mia", **PHONE)
    open_with_the_fonts(newcomer, "/")
    newcomer.press("Just play")
    newcomer.page.locator("#own .exposed").first.wait_for()
    newcomer.page.wait_for_timeout(500)
    photograph(newcomer, "first-hand")


def photograph_a_race(browser, site):
    player = Person(browser, site.url, "Mia", **PHONE)
    open_with_the_fonts(player, "/")
    (rival,) = player.race_against(site, ["Leo"])
    rival.move(CLEAR[:9])
    player.play(CLEAR[:13])
    photograph(player, "table")
    rival.move(CLEAR[:38])
    rival.stop()
    player.play(CLEAR[13:])
    player.page.locator("#result h1").wait_for()
    player.page.wait_for_timeout(2000)
    photograph(player, "result")


def photograph_an_invitation(browser, site):
    friend = Person(browser, site.url, "Leo", **PHONE)
    code = site.visitor("Mia").create(friend="on")
    ((invitation,),) = site.query(f"SELECT invitation FROM games_club WHERE code = '{code}'")
    open_with_the_fonts(friend, f"/i/{invitation}/")
    photograph(friend, "invitation")


def photograph_watching(browser, site):
    code, *racers = site.race(["Mia", "Leo", "Cy", "Di"], deal=DEAL)
    for racer, line in zip(racers, (CLEAR[:22], RUN + "ddd", CLEAR[:11], CLEAR[:15]), strict=True):
        racer.move(line)
    spectator = Person(browser, site.url, "Eve", **PHONE)
    open_with_the_fonts(spectator, f"/m/{code}/")
    spectator.sees("leads")
    photograph(spectator, "watching")


def photograph_a_regular(browser, site):
    """Photograph the pages of the sample's own player, who has three months of history."""
    regular = Person(browser, site.url, YOU, **PHONE)
    visitor = site.visitor()
    visitor.post("/accounts/login/", username=YOU, password=PASSWORD)
    regular.become(visitor)
    ((club,),) = site.query("SELECT code FROM games_club WHERE name != ''")
    ((day,),) = site.query("SELECT path FROM games_contest WHERE path LIKE '/daily/%' ORDER BY id DESC LIMIT 1")
    own = (
        f"SELECT match_id FROM games_seat s JOIN games_player p ON p.id = player_id WHERE name = '{YOU}' AND total > 5"
    )
    ((hand,),) = site.query(f"SELECT max(code) FROM games_match WHERE kind = 'practice' AND id IN ({own})")
    eventually(lambda: visitor.get(f"/m/{hand}/review/").status_code == 200)
    pages = {"home": "/", "club": f"/clubs/{club}/", "daily": day, "course": "/course/", "profile": "/me/"}
    for name, path in (pages | {"review": f"/m/{hand}/review/"}).items():
        open_with_the_fonts(regular, path)
        photograph(regular, name)


def draw_the_cover(browser):
    pictures = (b64encode((GUIDE / f"{name}.webp").read_bytes()).decode() for name in ("home", "table", "course"))
    page = browser.new_page(viewport={"width": 1280, "height": 780}, device_scale_factor=1.25)
    phones = "".join(f'<img src="data:image/webp;base64,{picture}">' for picture in pictures)
    page.set_content(f"<style>{COVER_STYLE}</style>{phones}")
    Image.open(BytesIO(page.screenshot())).save(DOCS / "cover.webp", quality=88)


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    chromium = playwright.chromium.launch(**chromium_options())
    draw_icons(chromium)
    sample = Site(folder)
    sample.manage("migrate")
    environment = sample.environment | {"DJANGO_SETTINGS_MODULE": "golfsite.settings"}
    subprocess.run([sys.executable, "-m", "dev.sample"], env=environment, check=True)
    with sample:
        photograph_a_regular(chromium, sample)
        photograph_an_invitation(chromium, sample)
        draw_preview(chromium, sample)
        photograph_a_first_hand(chromium, sample)
        photograph_a_race(chromium, sample)
        photograph_watching(chromium, sample)
    draw_the_cover(chromium)
