"""A hand ends on the table, and what comes next is one tap away."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN, STUCK
from tests.support.pages import DESKTOP

# The clock stands still, so that the press is a recent one however long the machine takes over the result.
NOTE_THE_SHIELD = """() => {
    const now = Date.now();
    Date.now = () => now;
    new MutationObserver(() => {
        const { left, top } = document.querySelector(".shield")?.style ?? {};
        if (left) window.shielded = [parseFloat(left), parseFloat(top)];
    }).observe(document.body, { childList: true });
}"""


def alone(site, person, line=""):
    visitor = site.visitor()
    wire = visitor.connect(code := visitor.create(alone="on", deal=DEAL))
    if wire.state["phase"] == "lobby":
        site.get_ready([wire])
    if line:
        wire.move(line)
    ann = person(site)
    ann.take_over(wire, code)
    return ann


def test_the_sheet_rises_over_the_cards_and_a_new_deal_needs_no_new_page(site, person):
    ann = alone(site, person, STUCK[:-1])
    first = ann.code
    ann.page.evaluate("window.isTheSamePage = true")
    ann.tap(STUCK[-1])
    ann.sees("34 cards left")
    expect(ann.page.locator(".remains .column .card:visible")).to_have_count(34)
    lowest = ann.page.locator(".remains .column .exposed").first.bounding_box()
    assert lowest["y"] + lowest["height"] <= ann.page.locator(".outcome").bounding_box()["y"]
    ann.finds_it_accessible_in_every_look()

    ann.press_twice("New deal")
    ann.has_cards()
    second = ann.code
    ann.play("d")
    ann.press("New deal")
    ann.page.wait_for_url(lambda url: second not in url)
    expect(ann.page.locator("#own .stock")).to_have_attribute("aria-label", "Stock, 16 left")
    ann.play("d")
    assert ann.page.evaluate("window.isTheSamePage")
    series = f"club_id = (SELECT club_id FROM games_match WHERE code = '{first}')"
    hands = "SELECT moves FROM games_hand JOIN games_seat s ON s.id = seat_id JOIN games_match m ON m.id = match_id"
    assert site.query(f"{hands} WHERE {series} ORDER BY m.id") == [(STUCK,), ("d",), ("d",)]
    ann.page.reload()
    expect(ann.page.locator("#own .stock")).to_have_attribute("aria-label", "Stock, 15 left")


@pytest.mark.slow
def test_one_more_tap_on_the_stock_does_not_press_the_sheet_that_has_risen_there(site, person):
    ann = alone(site, person)
    stock = ann.middle_of("d")
    ann.page.evaluate(NOTE_THE_SHIELD)
    ann.page.mouse.click(*stock)
    ann.another_tab(site).send("stop", hole=1)
    expect(ann.page.locator("#result h1")).to_be_visible()
    assert ann.page.evaluate("window.shielded") == pytest.approx(stock, abs=1)


@pytest.mark.slow
def test_friends_see_each_other_across_a_result_a_lobby_and_the_clubs_page(site, person):
    code, *wires = site.race(("Ann", "Bob", "Kit"), deal=DEAL)
    wires[0].move(RUN)
    for wire in wires:
        wire.stop()
        wire.close()
    ann, bob, kit = people = [person(site), person(site, "Bob"), person(site, "Kit", DESKTOP)]
    for each, wire, path in zip(people, wires, (f"/m/{code}/", f"/m/{code}/", f"/clubs/{code}/"), strict=True):
        each.become(wire.visitor)
        each.page.goto(path)
    ann.sees("Bob and Kit are here")
    kit.sees("Ann and Bob are here")

    ann.press("Again")
    ann.sees_that("Bob", "Here")
    expect(ann.page.locator("#players")).to_be_focused()
    for other in (bob, kit):
        other.sees("Ann is ready")
    kit.page.goto("about:blank")
    ann.sees_that("Kit", "Away")
    bob.press("Again")
    ann.sees_that("Bob", "Ready")
    ann.press("Start")
    for racer in (ann, bob):
        racer.has_cards()
        racer.end_hand()
    expect(bob.page.locator("#evening tbody tr").first).to_have_text("You 35 35 0")
    bob.finds_it_accessible_in_every_look()
    bob.press("Leave a turn for tomorrow")
    bob.has_cards()
