"""Each main screen says little, and every control on it can be pressed, at every size."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR
from tests.support.screens import covered_controls, main_screens, what_shows

MOST_WORDS_AND_CONTROLS = {
    "first home": (85, 16),
    "returning home": (80, 20),
    "lobby alone": (75, 11),
    "invitation": (50, 3),
    "lobby with a friend": (75, 15),
    "friend's lobby": (70, 10),
    "winner's result": (55, 8),
    "loser's result": (55, 8),
}
PHONE = (390, 760)
SIZES = [(320, 568), (844, 390), (1280, 800), PHONE]
DOUBLE_THE_TEXT = "addEventListener('DOMContentLoaded', () => { document.documentElement.style.fontSize = '200%'; })"


def size_of_the_page(person):
    return person.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")


def test_each_screen_keeps_to_its_words_and_every_control_takes_a_click_at_every_size(own_site, person):
    site, counted = own_site, set()  # On a shared site, other tests' races would add their words to the home page.
    for name, viewer in main_screens(site, person(site, "Ann", PHONE), person(site, "Leo", PHONE)):
        for size in SIZES:
            viewer.resize(*size)
            assert covered_controls(viewer) == [], (name, size)
            assert size_of_the_page(viewer)[0] <= size[0], (name, size)
        if name in MOST_WORDS_AND_CONTROLS:
            counted.add(name)
            (words, controls), (most_words, most_controls) = what_shows(viewer), MOST_WORDS_AND_CONTROLS[name]
            assert 10 < len(words) <= most_words, (name, words)
            assert 2 < len(controls) <= most_controls, (name, controls)
        if name in ("lobby with a friend", "friend's lobby"):
            for control in ("#ready", "#link"):
                expect(viewer.page.locator(control)).to_be_in_viewport(ratio=1)
    assert counted == set(MOST_WORDS_AND_CONTROLS)


def test_german_text_at_twice_its_size_wraps_and_scrolls(site, person):
    friends = [person(site, name, locale="de") for name in ("Maximiliane", "Leo")]
    for friend in friends:
        friend.context.add_init_script(DOUBLE_THE_TEXT)
    code = None
    for name, viewer in main_screens(site, *friends):
        viewer.wait_for_a_frame()
        assert covered_controls(viewer) == [], name
        assert size_of_the_page(viewer)[0] <= 360, name
        code = viewer.code if "result" in name else code
    for path in (f"/m/{code}/replay/", "/players/regular/", "/daily/"):
        viewer.page.goto(path)
        viewer.wait_for_a_frame()
        assert covered_controls(viewer) == [], path
        assert size_of_the_page(viewer)[0] <= 360, path


@pytest.mark.parametrize("rivals", [1, 7])
def test_the_first_to_finish_can_go_on_without_the_others_at_every_size(site, person, rivals):
    ann = person(site)
    ann.race_against(site, [f"Rival {number}" for number in range(rivals)], seconds=0)
    ann.another_tab(site).move(CLEAR)
    expect(ann.control("Go on without them")).to_be_visible()
    for size in [*SIZES, (844, 340)]:
        ann.resize(*size)
        assert covered_controls(ann) == [], size


def test_enter_in_the_deals_number_plays_that_deal_alone(site, person):
    ann = person(site)
    ann.page.goto("/new/")
    ann.page.get_by_label("Deal number").fill("19")
    ann.page.keyboard.press("Enter")
    ann.shows("Queen of diamonds", 16)
