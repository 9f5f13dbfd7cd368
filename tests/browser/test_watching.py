"""Who is winning, and what is on."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.pages import DESKTOP

SPENDTHRIFT = RUN + "d" * 15 + "3"  # a card more than RUN, for all but one of the draws


def lane_of(person, name):
    return person.page.locator("#lanes .lane", has_text=name)


def test_a_spectators_lanes_keep_their_places_and_give_chances_by_forecast(site, person):
    code, bob, cy, _ = site.race(("Bob", "Cy", "Ann"), deal=DEAL)
    eve = person(site, "Eve")
    eve.watch(code)
    bob.move(SPENDTHRIFT)
    cy.move(RUN)
    lanes = eve.page.locator("#lanes .lane")
    expect(lanes.locator(".cards b")).to_have_text(["26", "27", "35"])
    expect(lanes.locator("bdi")).to_have_text(["Bob", "Cy", "Ann"])
    expect(lanes.locator(".chance")).to_have_text([re.compile(r"^\d+% to win$")] * 3)
    third, first, second = (int(text[:-1]) for text in lanes.locator(".chance b").all_text_contents())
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


def test_a_board_that_is_held_back_says_so_and_what_the_true_count_is(site, person):
    code, ann, bob = site.race(deal=DEAL, boards="blind")
    ann.move("d")
    bob.move(SPENDTHRIFT)
    eve = person(site, "Eve")
    eve.watch(code)
    lane_of(eve, "Bob").click()
    frame = eve.page.locator("#gallery .frame", has_text="Bob")
    expect(frame.get_by_text("Held back.")).to_be_visible()
    expect(frame.get_by_text("Now 26 left.")).to_be_visible()
    expect(lane_of(eve, "Bob").locator(".cards b")).to_have_text("26")
    expect(frame.locator(".column .card:visible")).to_have_count(27)
    eve.finds_it_accessible_in_every_look()


def test_a_phone_follows_the_leader_until_a_lane_is_tapped(site, person):
    code, ann, bob = site.race(deal=DEAL)
    bob.move(RUN)
    eve = person(site, "Eve")
    eve.watch(code)
    board, lit = eve.page.locator("#gallery .board:visible"), eve.page.locator('#lanes [aria-current="true"]')
    expect(lit).to_contain_text("Bob")
    expect(board.locator(".column .card:visible")).to_have_count(27)
    place = board.bounding_box()
    assert (place["width"] > 340, place["height"] > 280) == (True, True)

    ann.move(CLEAR[:22])
    eve.set_stopwatch(speed=10)
    expect(lit).to_contain_text("Ann")
    lane_of(eve, "Bob").click()
    expect(board.locator(".column .card:visible")).to_have_count(27)
    eve.set_stopwatch(speed=1, skip_ms=30_000)
    ann.move(CLEAR[:24])
    expect(lane_of(eve, "Ann").locator(".cards b")).to_have_text("15")
    expect(lit).to_contain_text("Bob")
    assert board.bounding_box() == place
    eve.finds_it_accessible_in_every_look()

    eve.press("Follow the leader")
    expect(lit).to_contain_text("Ann")
    eve.sees("Following the leader")


def test_eight_racers_fit_a_phone_as_lanes_and_a_desktop_as_boards(site, person):
    names = ["Ann", "Bob", "Cy", "Dee", "Eli", "Flo", "Guadalupe", "Christopher"]
    code, *_ = site.race(names, deal=DEAL)
    eve = person(site, "Eve")
    eve.watch(code)
    for size, lanes, boards in (((360, 640), "#lanes .lane", 1), (DESKTOP, "#gallery .lane", 8)):
        eve.resize(*size)
        expect(eve.page.locator(f"{lanes} bdi:visible")).to_have_text(names)
        expect(eve.page.locator("#gallery .board:visible")).to_have_count(boards)
        for part in eve.page.locator(f":is({lanes}, #gallery .board, #play-next):visible").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        for name in eve.page.locator(f"{lanes} bdi").all():
            assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
        eve.finds_it_accessible()


@pytest.mark.slow
def test_a_spectator_who_asks_for_the_deal_is_dealt_it_after_the_result(site, person):
    code, *wires = site.race(deal=DEAL)
    eve = person(site, "Eve")
    eve.watch(code)
    eve.press("Play this deal next")
    eve.sees("You play it next")
    for wire in wires:
        wire.stop()
    eve.sees("A dead heat")
    eve.has_cards()
    eve.shows("Queen of diamonds", stock=16)


@pytest.mark.slow
def test_a_friends_race_comes_to_an_open_watch_page_first_and_once(site, person):
    ann, bob, cy = (site.visitor(name) for name in ("Ann", "Bob", "Cy"))
    bob.join(ann.create())
    viewer = person(site)
    viewer.become(ann)
    viewer.page.goto("/watch/")
    cy.join(code := bob.create(deal=DEAL))
    site.get_ready(wires := [each.connect(code) for each in (bob, cy)])
    site.race(("Di", "Ed"))
    expect(viewer.page.locator("#lists .live", has_text="Di")).to_be_visible()
    expect(viewer.page.locator(".live:visible").first).to_contain_text("Bob is racing Cy")
    tile = viewer.page.locator(f'a[href="/m/{code}/"]:visible')
    wires[0].move(RUN)
    expect(tile.locator(".column .card:visible")).to_have_count(27)
    viewer.finds_it_accessible_in_every_look()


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
