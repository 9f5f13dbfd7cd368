"""The home page, and the ways in from it."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN
from tests.support.pages import DESKTOP, SET_HIDDEN, best_line

PLACES = "(controls) => controls.map((control) => JSON.stringify(control.getBoundingClientRect()))"
IS_CUT_OFF = "(lines) => lines.filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.innerText)"
NOTE_EACH_SOUND = """
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) {
        sessionStorage.soundedOn ??= location.pathname;
        start.apply(this, at);
    };
"""


def test_one_tap_takes_a_stranger_from_the_home_page_to_cards(site, person):
    eve = person(site, "Eve")
    eve.page.goto("/")
    expect(eve.control("Just play")).to_be_in_viewport()
    eve.press("Just play")
    eve.has_cards()


def test_a_live_race_and_one_who_waits_come_to_the_home_page_and_move_nothing(own_site, person):
    eve = person(own_site, "Eve")
    eve.page.goto("/")
    eve.page.evaluate("window.isTheSamePage = true, document.fonts.ready")
    controls = eve.page.locator(".taste button, .arrivals a, .ways .tile, #find :is(input, button)")
    before = controls.evaluate_all(PLACES)

    _, ann, _ = own_site.race(deal=DEAL)
    ann.move(RUN)
    person(own_site, "Cy").wait_for_a_person()

    expect(eve.control("Race now")).to_contain_text("Someone is waiting")
    expect(eve.page.locator("#who-waits")).to_have_text("Someone is waiting")
    expect(eve.page.locator("#live a", has_text="Ann").locator(".column .card:visible")).to_have_count(27)
    assert eve.page.evaluate("window.isTheSamePage")
    assert controls.evaluate_all(PLACES) == before
    eve.finds_it_accessible_in_every_look()


def test_race_now_deals_with_no_second_tap_against_a_bot_that_is_called_one(own_site, person):
    ann = person(own_site)
    ann.page.goto("/")
    ann.press("Race now")
    ann.has_cards()
    expect(ann.page.locator(".lane", has_text="Rookie").get_by_text("bot", exact=True).first).to_be_visible()


@pytest.mark.slow
def test_one_who_tires_of_waiting_races_a_ghost_that_is_called_one(own_site, person):
    code, bob, cy = own_site.race(("Bob", "Cy"))
    bob.move(best_line(own_site, code))
    cy.stop()
    bob.until("state", phase="finished")
    own_site.query("UPDATE games_hand SET lost = 6 WHERE score <= 0")
    ann = person(own_site)
    ann.wait_for_a_person()
    ann.finds_it_accessible_in_every_look()
    ann.press("Race a recording or a bot")
    ann.has_cards()
    expect(ann.page.locator("button.lane").get_by_text("ghost", exact=True)).to_be_visible()


@pytest.mark.slow
def test_a_hidden_tab_starts_no_race_but_sounds_when_a_person_comes(own_site, person):
    ann, cy = person(own_site, size=DESKTOP), own_site.visitor("Cy")
    ann.context.add_init_script(f"({SET_HIDDEN})(true); {NOTE_EACH_SOUND}")
    ann.page.goto("/")
    ann.press("Race now")
    for _ in range(5):
        with ann.page.expect_response("**/quick/ask/"):
            pass
    ann.press("Wait for a person")
    ann.page.reload()
    ann.sees("The race starts as soon as someone else asks")
    cy.post("/quick/", name="Cy")
    ann.page.wait_for_url("**/m/*/")
    assert ann.page.evaluate("sessionStorage.soundedOn") == "/quick/"


def test_enter_in_the_name_field_makes_a_race_for_a_friend_and_back_leads_home(site, person):
    ann = person(site)
    ann.page.goto("/")
    ann.press("Race a friend")
    expect(ann.page.get_by_label("Your name")).to_be_focused()
    ann.page.keyboard.type("Ann\n")
    ann.is_seated()
    ann.page.go_back()
    expect(ann.page.locator("h1")).to_contain_text(", Ann")


def test_a_mistyped_code_has_its_fault_in_sight_and_enter_finds_the_race(site, person):
    code = site.visitor("Ann").create()
    bob = person(site, "Bob", (320, 568))
    bob.page.goto("/")
    expect(bob.control("I have a code")).to_be_in_viewport()
    field = bob.page.get_by_label("Have a friend’s code?")
    field.fill(code[:-1])
    field.press("Enter")
    expect(bob.page.locator("#code-error")).to_be_in_viewport(ratio=1)
    field.fill(code)
    field.press("Enter")
    bob.sees("Ann has dealt you in")


@pytest.mark.slow
def test_a_returning_players_pages_are_accessible_and_cut_off_no_news(site, person):
    code, ann, bob = site.race(("Ann", "Bartholomew Featherstone"), deal=DEAL)
    ann.move(RUN)
    for wire in (ann, bob):
        wire.stop()
    ann.until("state", phase="finished")
    ann.visitor.post(f"/clubs/{code}/name/", name="The Tuesday Tee-Off Club")
    home = person(site)
    home.become(ann.visitor)
    for path in ("/", "/clubs/"):
        home.page.goto(path)
        home.sees("You lead 1–0")
        assert home.page.locator("#clubs p").evaluate_all(IS_CUT_OFF) == []
        home.finds_it_accessible_in_every_look()
    for path in ("/new/", "/join/?code=K7M"):
        home.page.goto(path)
        home.finds_it_accessible_in_every_look()
