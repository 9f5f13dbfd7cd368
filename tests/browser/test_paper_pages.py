"""The pages that are not a match suit every look, fold nothing away, and wrap when their text is large."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR, DEAL
from tests.support.screens import covered_controls

pytestmark = pytest.mark.slow

DOUBLE_THE_TEXT = {"fontSizes": {"standard": 32}}


@pytest.fixture
def played(site):
    """Gives the winner of a club's first race, and the paths of the pages that she can open."""
    code, winner, loser = site.race(("Maximiliane", "Christopher Featherstone"), deal=DEAL)
    winner.move(CLEAR)
    loser.stop()
    winner.until("state", phase="finished")
    of_the_club = ["/clubs/", *(f"/clubs/{code}/{page}" for page in ("", "members/", "races/"))]
    of_the_race = [*of_the_club, f"/m/{code}/replay/", "/watch/", "/me/"]
    others = ["/players/", "/daily/", "/learn/", "/train/", "/t/", "/accounts/", "/privacy/", "/nowhere/"]
    others += ["/players/pro/", "/accounts/edit/", "/accounts/signup/", "/accounts/key/", "/notifications/"]
    return winner.visitor, [*of_the_race, *others, "/learn/strategy/", "/help/", "/train/?done=5&right=3"]


def test_each_is_accessible_and_has_at_most_one_gold_button(site, person, played):
    visitor, paths = played
    ann = person(site)
    ann.become(visitor)
    for path in paths:
        ann.page.goto(path)
        expect(ann.page.locator("main details")).to_have_count(0)
        assert ann.page.locator(".primary:visible").count() <= 1, path
        ann.finds_it_accessible_in_every_look()


def test_german_at_twice_its_size_fits_the_narrowest_phone(site, person, played):
    visitor, paths = played
    ann = person(site, locale="de")
    ann.become(visitor)
    ann.resize(320, 568)
    ann.context.new_cdp_session(ann.page).send("Page.setFontSizes", DOUBLE_THE_TEXT)
    for path in paths:
        ann.page.goto(path)
        assert ann.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        assert ann.page.evaluate("document.documentElement.scrollWidth") <= 320, path
        assert covered_controls(ann) == [], path


def test_a_replay_says_who_won_once_it_has_ended(site, person, played):
    ann = person(site)
    ann.page.goto(next(path for path in played[1] if "replay" in path))
    expect(ann.page.locator("#outcome")).to_be_hidden()
    controls = ann.page.locator("#play").bounding_box()
    ann.page.keyboard.press("End")
    ann.sees("Maximiliane won by 39")
    assert ann.page.locator("#play").bounding_box() == controls
