"""Taps, clicks and keys, on a slow network."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR, RUN


@pytest.fixture
def person(person):
    """These tests keep the motion that the others go without."""
    return partial(person, reduced_motion="no-preference")


def test_a_double_click_or_a_held_space_draws_one_card(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    devtools = ann.context.new_cdp_session(ann.page)
    x, y = ann.middle_of("d")
    for round_trip_ms, waste, stock in ((300, "10 of clubs", 15), (0, "Jack of diamonds", 14)):
        network.round_trip_ms = round_trip_ms
        # The events carry their own times, so they are 90 ms apart however slowly this machine runs.
        start = ann.page.evaluate("Date.now()") / 1000
        for click, delay in ((1, 0), (2, 0.09)):
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": click}
                devtools.send("Input.dispatchMouseEvent", event | {"timestamp": start + delay})
            if not round_trip_ms:
                ann.shows(waste)
        ann.shows(waste, stock)
        ann.wait_out_a_double_click()

    for _ in range(5):
        ann.page.keyboard.down("Space")
        ann.shows("7 of spades")
        ann.wait_out_a_double_click()
    ann.page.keyboard.up("Space")
    ann.tap("6")
    ann.sees("won’t go on a 7")
    ann.end_hand()
    assert bob.until("seat", seat=0, done=True)["moves"] == "ddd"


def test_six_quick_taps_all_land_without_waiting_for_the_server(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    places = {move: ann.middle_of(move) for move in set(RUN)}
    network.round_trip_ms = 300
    network.swallow_answers = True
    for played, move in enumerate(RUN[:6], start=1):
        ann.page.touchscreen.tap(*places[move])
        ann.page.evaluate("new Promise(requestAnimationFrame)")
        assert ann.page.locator("#own .column .card:not([hidden])").count() == 35 - played
        ann.page.wait_for_timeout(120)
    ann.sees("6 in a row")
    bob.until("seat", moves=RUN[:6])


def test_a_mouse_plays_a_column_without_a_click_on_its_card(site, person):
    ann = person(site)
    ann.race_against(site)
    ann.page.mouse.move(*ann.middle_of("2"))
    ann.page.mouse.down()
    ann.page.mouse.move(*ann.middle_of("d"))
    ann.page.mouse.up()
    ann.shows("Jack of spades", 16)
    ann.play("72")
    ann.wait_out_a_double_click()
    column = ann.page.locator('#own [data-move="2"]')
    column.click(position={"x": 5, "y": column.bounding_box()["height"] - 5})
    ann.shows("10 of hearts")


def test_a_card_that_does_not_fit_is_explained(site, person):
    ann = person(site)
    ann.race_against(site)
    ann.tap("1")
    ann.sees("A 2 won’t go on a Queen: it takes a Jack or a King")
    ann.play("57")
    ann.sees("Nothing goes on a King here: draw")


def test_a_race_is_played_with_the_keys_and_the_live_region_alone(site, person):
    ann = person(site)
    (bob,) = ann.race_against(site)
    keys, spoken = ann.page.keyboard, ann.page.locator("#announcer")
    expect(spoken).to_contain_text("Waste: Queen of diamonds. You can play Jack of spades in column 2 and King")
    keys.press("?")
    ann.sees("Read a column out")
    keys.press("Escape")
    for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
        keys.press(key)
    expect(spoken).to_contain_text("Jack of clubs, 2 of 5")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    expect(spoken).to_contain_text("Waste: King of spades. Nothing fits")

    bob.stop()
    expect(spoken).to_contain_text("Bob has finished with 35")
    ann.play(CLEAR[1:], act=lambda move: keys.press(move.replace("d", "Space")))
    expect(spoken).to_contain_text("You win by 39")
    expect(ann.page.locator("#result h1")).to_be_focused()
