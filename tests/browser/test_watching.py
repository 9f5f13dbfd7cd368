"""Who is winning, and what is on."""

import re

from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN

SPENDTHRIFT = RUN + "d" * 15 + "3"  # a card more than RUN, for all but one of the draws


def test_a_spectators_lanes_rank_by_forecast_and_give_chances(site, person):
    code, bob, cy, _ = site.race(("Bob", "Cy", "Ann"), deal=DEAL)
    eve = person(site, "Eve")
    eve.watch(code)
    bob.move(SPENDTHRIFT)
    cy.move(RUN)
    lanes = eve.page.locator(".lane")
    expect(lanes.locator(".cards b")).to_have_text(["27", "35", "26"])
    expect(lanes.locator("bdi")).to_have_text(["Cy", "Ann", "Bob"])
    expect(lanes.locator(".chance")).to_have_text([re.compile(r"^\d+% to win$")] * 3)
    first, second, third = (int(text[:-1]) for text in lanes.locator(".chance b").all_text_contents())
    assert first > second > third
    assert abs(first + second + third - 100) <= 2


def test_the_tickers_news_is_read_out(site, person):
    code, own, bob = site.race(deal=DEAL)
    ann = person(site)
    ann.take_over(own, code)
    ticker, region = ann.page.locator("#ticker"), ann.page.locator('#announcer[aria-live="polite"]')
    expect(ticker).to_have_text("You are level with Bob.")
    bob.move(RUN)
    expect(region).to_contain_text("Bob takes the lead.")
    bob.stop()
    expect(region).to_contain_text("Bob has finished with 27 left.")
    for place in (ticker, region):
        expect(place).to_contain_text("Clear 9 more cards to win.")


def test_a_board_that_is_held_back_says_so_and_agrees_with_its_caption(site, person):
    code, ann, bob = site.race(deal=DEAL, boards="blind")
    ann.move("d")
    bob.move(SPENDTHRIFT)
    eve = person(site, "Eve")
    eve.watch(code)
    frame = eve.page.locator("#gallery .frame", has_text="Bob")
    expect(frame.get_by_text("Held back.")).to_be_visible()
    expect(frame.get_by_text("Now 26 left.")).to_be_visible()
    expect(frame.locator(".caption").get_by_text("27 on this board")).to_be_visible()
    expect(frame.locator(".column .card:visible")).to_have_count(27)
    eve.finds_it_accessible_in_every_look()


def test_eight_boards_fit_a_phone_each_with_its_name(site, person):
    names = ["Ann", "Bob", "Cy", "Dee", "Eli", "Flo", "Guadalupe", "Christopher"]
    code, *_ = site.race(names, deal=DEAL)
    eve = person(site, "Eve")
    eve.watch(code)
    frames = eve.page.locator("#gallery .frame")
    expect(frames.locator(".caption bdi")).to_have_text(names)
    for frame in frames.all():
        for part in (frame, frame.locator("bdi"), frame.locator(".exposed").last):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert frame.locator("bdi").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    eve.finds_it_accessible()


def test_the_table_has_help(site, person):
    code, *_ = site.race()
    eve = person(site, "Eve")
    eve.watch(code)
    eve.press("How to play")
    expect(eve.page.get_by_role("dialog", name="How to play")).to_contain_text("The chance to win comes from")
    eve.finds_it_accessible_in_every_look()


def test_the_tv_goes_by_itself_from_bots_to_a_live_race_and_on_to_the_next(own_site, person):
    eve = person(own_site, "Eve")
    eve.page.goto("/tv/")
    channel = eve.page.locator("#tv")
    expect(channel).to_contain_text("these are the site’s bots")
    eve.set_stopwatch(speed=10)

    first, ann, bob = own_site.race(deal=DEAL)
    expect(channel).to_have_attribute("data-code", first)
    expect(channel).to_contain_text("Live")
    ann.move(RUN)
    eve.sees("27 left")
    eve.finds_it_accessible_in_every_look()

    second, *_ = own_site.race(("Cy", "Dee"))
    for wire in (ann, bob):
        wire.stop()
    eve.sees("Ann wins by 8")
    eve.set_stopwatch(speed=10)
    expect(channel).to_have_attribute("data-code", second)
