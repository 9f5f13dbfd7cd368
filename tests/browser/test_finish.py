"""The last moves of a race, its result and its replay."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR, DEAL, RUN

PLAYED_OUT_MS = 110  # for each move


def test_a_bots_last_moves_are_played_out_in_sight_and_can_be_skipped(site, person):
    ann = person(site)
    ann.host("Regular")
    ann.press("Ready")
    ann.has_cards()
    ann.set_stopwatch(speed=0)
    ann.end_hand()
    ann.sees("The rest of the moves, played fast.")
    unplayed = ann.page.locator("#gallery .frame", has_text="Regular").locator(":is(.column, .stock) .card:visible")
    before = unplayed.count()
    ann.set_stopwatch(speed=0, skip_ms=3.5 * PLAYED_OUT_MS)
    expect(unplayed).to_have_count(before - 3)
    expect(ann.page.locator("#result")).to_be_hidden()
    ann.finds_it_accessible()
    ann.press("Skip to the result")
    ann.sees("Regular wins by")


def test_again_is_in_reach_on_a_phone_under_every_place(site, person):
    code, own, *rivals = site.race(("Ann", "Bob", "Cy"), deal=DEAL)
    ann = person(site)
    ann.take_over(own, code)
    for rival, line in zip(rivals, (RUN[:2], RUN), strict=True):
        rival.move(line)
        rival.stop()
    own.move(CLEAR)
    ann.sees("You win by 31")
    expect(ann.page.locator(".standings li")).to_have_text(["1st You −4", "2nd Cy 27", "3rd Bob 33"])
    expect(ann.control("Again")).to_be_in_viewport(ratio=1)
    assert ann.page.evaluate("scrollY") == 0
    ann.finds_it_accessible_in_every_look()


@pytest.fixture
def replay(site, person):
    """Bob led with eight cards before any draw, and Ann went on to clear. All her moves came before his."""
    code, ann, bob = site.race(deal=DEAL)
    ann.move(CLEAR)
    bob.move(RUN + "d" * 5)
    bob.stop()
    eve = person(site, "Eve")
    eve.page.goto(f"/m/{code}/replay/")
    eve.sees("Each mark is a turning point.")
    return eve


def test_a_replay_goes_from_one_turning_point_to_the_next(replay):
    expect(replay.page.locator("#marks > *")).to_have_count(2)
    turns = {"Draw 4: Ann goes ahead for good.": [14, 35], "Draw for draw, Bob is ahead here.": [0, 27]}
    for words, left in turns.items():
        replay.press("Next turning point")
        expect(replay.page.locator("#ticker")).to_have_text(words)
        for frame, count in zip(replay.page.locator("#gallery .frame").all(), left, strict=True):
            expect(frame.locator(".column .card:not([hidden])")).to_have_count(count)
    replay.finds_it_accessible_in_every_look()


def test_a_replay_can_keep_the_hands_in_step_by_draw(replay):
    stocks = replay.page.locator("#gallery .stock .label")
    replay.press("Next turning point")
    expect(stocks).to_have_text(["Stock · 12", "Stock · 16"])
    replay.page.get_by_label("Line up by draw").check()
    expect(stocks).to_have_text(["Stock · 12", "Stock · 12"])
    expect(replay.page.locator("#time")).to_have_text("draw 4")


@pytest.mark.slow
def test_a_thumb_scrubs_a_replay_from_anywhere_on_its_chart(replay):
    scrub, path = replay.page.locator("#scrub"), replay.page.locator("#path").bounding_box()
    last, y = int(scrub.get_attribute("max")), path["y"] + path["height"] / 2
    assert replay.page.locator("#scrubber").bounding_box()["height"] >= 44
    devtools = replay.context.new_cdp_session(replay.page)
    for kind, step in (("touchStart", 40), ("touchMove", 10), ("touchMove", last + 2)):
        finger = {"x": path["x"] + path["width"] * step / last, "y": y}
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        expect(scrub).to_have_value(str(min(step, last)))
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    replay.sees("Ann won by 31")
    replay.press("Play this deal")
    replay.has_cards()
    replay.shows("Queen of diamonds", stock=16)
