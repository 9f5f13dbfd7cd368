"""Rounds, the daily deal and challenges."""

from playwright.sync_api import expect

from tests.support.deals import RUN
from tests.support.pages import DESKTOP

DAY = 24 * 3600


def test_a_round_of_three_with_a_reload_between_holes(site, person):
    ann, eve = person(site), person(site, "Eve")
    (bob,) = ann.race_against(site, holes=3)
    eve.page.goto(ann.page.url)
    ann.play(RUN)
    bob.stop()
    ann.end_hand()
    eve.sees("After 1 of 3 hands")
    ann.page.reload()
    ann.sees("The next hand starts by itself")
    ann.finds_it_accessible()
    ann.press("Ready for hand 2")
    bob.send("ready")
    for hole in (2, 3):
        ann.sees(f"Hand {hole} of 3")
        ann.has_cards()
        bob.stop(hole)
        ann.end_hand()
        if hole == 2:
            ann.sees("After 2 of 3 hands")
            site.skip(20)
    ann.sees("You win by 8")
    expect(eve.page.locator(".scorecard tbody tr").first.locator("td")).to_have_text(["27", "35", "35", "97"])
    ann.press("Replay hand 2")
    expect(ann.page.get_by_role("button", name="You 35 left done")).to_be_visible()


def test_a_daily_deal_across_midnight(own_site, person):
    ann = person(own_site, permissions=["clipboard-read", "clipboard-write"], timezone_id="UTC")
    own_site.skip(2 * DAY - own_site.now % DAY - 300)
    ann.page.goto("/")
    ann.press("Daily")
    ann.sees("The next is in 0\xa0h 4\xa0min")
    ann.finds_it_accessible()
    ann.press("Play today’s deal")
    ann.has_cards()
    own_site.skip(360)
    ann.play_a_card()
    ann.end_hand()
    ann.press("Calendar")
    ann.sees("Play today’s deal")
    ann.sees("1 day running")
    ann.finds_it_accessible()
    ann.press("Share")
    ann.sees("Copied")
    assert ": 34 left" in ann.page.evaluate("navigator.clipboard.readText()")
    ann.press("Today’s deal")
    ann.sees("Your streak is 1 day")


def test_a_challenge_is_raced_from_another_browser(site, person):
    ann, bob = person(site), person(site, "Bob", DESKTOP)
    ann.host("Just play")
    ann.has_cards()
    ann.play(RUN[:3])
    ann.end_hand()
    ann.press("Share")
    bob.page.goto(ann.page.get_by_label("Send this link").input_value())
    bob.sees("Ann says: beat this")
    bob.finds_it_accessible()
    bob.give_name()
    bob.press("Race this hand")
    bob.has_cards()
    bob.sees("To beat: 32")
    bob.shows("Queen of diamonds", board="#glance")
    bob.play(RUN + "d")
    bob.shows("Jack of clubs", board="#glance")
    bob.end_hand()
    bob.sees("You win by 5")
    ann.page.goto("/")
    ann.sees("scored 27 against your 32")
