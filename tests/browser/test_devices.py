"""Old browsers, other keyboards, and browsers that change a page."""

import io
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.pages import DESKTOP
from tests.support.programs import eventually

SHOWN_NAMES = """() => [...document.querySelectorAll(".lane bdi")].map((name) => {
    const isWhole = [name, ...name.children].every((part) => part.scrollWidth <= part.clientWidth);
    return {isWhole, letters: name.clientWidth / parseFloat(getComputedStyle(name).fontSize) / 0.7};
})"""


def without_what_ios_15_lacks(route):
    response = route.fetch()
    css = re.sub(r"(\d)cq\w+", r"\1unknown", response.text())
    route.fulfill(response=response, body=re.sub(r"@container|@property|subgrid", "@unknown", css))


def test_the_cards_have_their_size_without_what_ios_15_lacks(site, person):
    ann = person(site)
    ann.context.route("**/*.css", without_what_ios_15_lacks)
    ann.race_against(site)
    assert 40 < ann.page.locator("#own .exposed").first.bounding_box()["width"] < 52


def test_an_older_browser_gets_a_notice_in_place_of_a_seat(site, person):
    bob = person(site, "Bob")
    bob.context.add_init_script("delete window.HTMLDialogElement")
    bob.page.goto(f"/m/{site.visitor().create()}/")
    bob.sees("too old to play Golf")
    expect(bob.control("Join the race")).to_be_hidden()


def test_the_light_table_keeps_its_colours_in_a_browser_that_darkens_pages(site, person):
    ann = person(site, color_scheme="dark")
    ann.race_against(site)
    ann.context.new_cdp_session(ann.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    ann.prefer("Light table")
    card = Image.open(io.BytesIO(ann.page.locator("#own .exposed").first.screenshot())).convert("RGB")
    assert max(card.getcolors(10**6))[1] == (255, 253, 246)


def test_ranks_names_and_codes_are_not_for_translating(site, person):
    ann, translated = person(site), "(found) => found.length ? found.filter((each) => each.translate).length : null"
    ann.host()
    site.visitor("Rose").join(ann.code)
    ann.sees("A seat is kept for Rose")
    assert ann.page.get_by_text("Rose", exact=True).evaluate_all(translated) == 0
    assert ann.page.locator(".code").evaluate_all(translated) == 0
    ann.race_against(site)
    expect(ann.page.locator("#own .column .card:has(.rank)")).to_have_text([""] * 35)  # they are drawn


@pytest.mark.parametrize(
    ("key", "code", "waste"), [("é", "Digit2", "Jack of spades"), ("в", "KeyD", "10 of clubs")], ids=["fr", "ru"]
)
def test_a_key_plays_by_its_place_on_another_keyboard(site, person, key, code, waste):
    ann = person(site, size=DESKTOP)
    ann.race_against(site)
    ann.context.new_cdp_session(ann.page).send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    ann.shows(waste)


def test_space_draws_after_a_dialog_has_been_closed(site, person):
    ann = person(site, size=DESKTOP)
    ann.race_against(site)
    ann.prefer()
    expect(ann.page.get_by_role("application", name="question mark")).to_be_focused()
    ann.page.keyboard.press("Space")
    ann.shows("10 of clubs", 15)


def test_the_focus_is_never_dropped_in_the_lobby(site, person):
    ann = person(site, size=DESKTOP)
    ann.host(seats=3)
    (bob := site.visitor("Bob")).join(ann.code)
    bob.connect(ann.code)
    ann.control("Ready").press("Enter")
    expect(ann.control("You are ready")).to_be_focused()
    ann.control("Remove Bob").press("Enter")
    ann.control("Yes, remove").press("Enter")
    expect(ann.page.get_by_role("heading", name="Your race")).to_be_focused()


def test_a_name_is_the_last_thing_to_give_way(site, person):
    ann = person(site)
    ann.race_against(
        site, ["Christopher A", "Christopher B", "Carolina", "Bob", "Bob (2)", "Guadalupe Fernández", "Zoë"]
    )
    for screen in ((320, 568), (568, 320), (844, 390), (360, 640)):
        ann.resize(*screen)
        assert all(name["isWhole"] or name["letters"] >= 7 for name in ann.page.evaluate(SHOWN_NAMES)), screen
        expect(ann.page.locator(".lane .numbered")).to_have_text("Bob (2)")
        rings = "(all) => new Set(all.map((face) => getComputedStyle(face).borderColor)).size"
        assert ann.page.locator(".lane .face").evaluate_all(rings) == 8


def test_a_preference_from_each_of_two_tabs_holds(site, person):
    ann = person(site)
    ann.page.goto("/")
    first, ann.page = ann.page, ann.context.new_page()
    ann.page.goto("/")
    ann.prefer("Light table")
    ann.page = first
    ann.prefer("Left-handed")
    ann.page.reload()
    expect(ann.page.locator("html")).to_have_class("light left-handed")


def test_the_first_page_that_a_visitor_opens_counts_the_day_in_their_zone(site, person):
    ann = person(site, timezone_id="Asia/Calcutta")
    ann.page.goto("/daily/", wait_until="commit")

    def counts_to_their_midnight():
        now = datetime.fromtimestamp(site.now, ZoneInfo("Asia/Kolkata"))
        shown = re.search(r"(\d+)\sh (\d+)\smin", ann.page.get_by_text("at your midnight").inner_text())
        minutes = 60 * (int(shown[1]) + now.hour) + int(shown[2]) + now.minute
        return (minutes + 2) % 1440 <= 4

    eventually(counts_to_their_midnight)


def test_the_replays_steps_are_side_by_side_on_a_small_phone(site, person):
    code, host, rival = site.race()
    host.stop()
    rival.stop()
    eve = person(site, size=(320, 568))
    eve.page.goto(f"/m/{code}/replay/")
    for width in (320, 360, 390, 430):
        eve.resize(width, 640)
        assert eve.control("Step back").bounding_box()["y"] == eve.control("Step forward").bounding_box()["y"]
