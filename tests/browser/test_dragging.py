"""A card follows a finger or a mouse, and a finger that slips has still tapped."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL
from tests.support.pages import middle
from tests.support.programs import eventually

pytestmark = pytest.mark.slow


class Finger:
    def __init__(self, person):
        self._devtools = person.context.new_cdp_session(person.page)

    def down(self, x, y):
        self._at = (x, y)
        self._send("touchStart", [{"x": x, "y": y}])

    def slide(self, across, down, steps=6):
        (x, y), self._at = self._at, (self._at[0] + across, self._at[1] + down)
        for step in range(1, steps + 1):
            self._send("touchMove", [{"x": x + across * step / steps, "y": y + down * step / steps}])

    def up(self):
        self._send("touchEnd", [])

    def _send(self, kind, points):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture
def ann(site, person):
    code, own, _ = site.race(deal=DEAL)
    ann = person(site)
    ann.take_over(own, code)
    return ann


def exposed(person, column):
    return person.page.locator(f'#own [data-move="{column}"] .exposed')


def test_a_card_follows_a_finger_and_is_played_or_else_goes_back(ann):
    finger = Finger(ann)
    for column, answer in ((1, "A 2 won’t go on a Queen"), (2, "Play a 10 or a Queen")):
        x, y = middle(exposed(ann, column))
        finger.down(x, y)
        finger.slide(90, 120)
        ann.wait_for_a_frame()
        assert middle(exposed(ann, column)) == pytest.approx((x + 90, y + 120), abs=1)
        finger.up()
        ann.sees(answer)
        assert middle(exposed(ann, column))[0] == pytest.approx(x, abs=1)
    expect(ann.page.locator(".dragged, .raised, .uncovered")).to_have_count(0)


def test_a_card_follows_the_mouse(ann):
    x, y = middle(exposed(ann, 2))
    ann.page.mouse.move(x, y)
    ann.page.mouse.down()
    ann.page.mouse.move(x + 50, y + 70, steps=3)
    ann.wait_for_a_frame()
    assert middle(exposed(ann, 2)) == pytest.approx((x + 50, y + 70), abs=1)


def test_a_finger_that_slips_onto_the_next_column_and_partly_back_has_tapped(ann):
    finger = Finger(ann)
    finger.down(*middle(exposed(ann, 2)))
    finger.slide(28, 0)
    finger.slide(-20, 4)
    finger.up()
    ann.shows("Jack of spades")


def test_on_a_table_that_is_zoomed_in_a_slide_from_the_stock_pans_and_draws_nothing(site, person):
    code, own, rival = site.race(deal=DEAL)
    ann = person(site, is_mobile=True)
    ann.take_over(own, code)
    x, y = ann.middle_of("d")
    # Headless Chromium zooms no page on a pinch, so the scale is set, and the view is then moved down to the stock.
    ann.context.new_cdp_session(ann.page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    ann.page.locator("#own .spread").evaluate("(stock) => stock.scrollIntoView({block: 'end', inline: 'start'})")
    ann.wait_for_a_frame()
    left, top = ann.page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
    finger = Finger(ann)
    finger.down(x - left, y - top)
    finger.slide(0, -60)
    finger.up()
    ann.page.keyboard.press("2")
    assert rival.until("seat", seat=0)["moves"] == "2"
    eventually(lambda: ann.page.evaluate("visualViewport.offsetTop") > top)
