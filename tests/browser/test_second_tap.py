"""Everything is tapped twice."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, middle
from tests.support.visitor import PASSWORD


def send_twice(person, button, apart_ms):
    """From inside the page, since a test's own input is held back while a page is being left."""
    clicks = "(button, apart) => { setTimeout(() => button.click()); setTimeout(() => button.click(), apart); }"
    person.control(button).evaluate(clicks, apart_ms)


def names_in(wire):
    wire.drain()
    return [seat["name"] for seat in wire.state["seats"]]


def test_ready_twice_is_ready_once(site, person):
    ann = person(site)
    ann.host_with_a_friend(site)
    watcher = site.visitor().connect(ann.code)
    ann.press_twice("Ready")
    ann.sees("You are ready")
    assert names_in(watcher) == ["Ann", "Bob"]


def test_ready_does_not_move_as_more_players_come_and_get_ready(site, person):
    ann = person(site)
    bob = ann.host_with_a_friend(site, seats=4)
    before = ann.page.locator("#ready").bounding_box()
    bob.send("ready")
    ann.sees_that("Bob", "Ready")
    site.visitor("Cy").join(ann.code)
    ann.sees_that("Cy", "Away")
    assert ann.page.locator("#ready").bounding_box() == before


@pytest.mark.parametrize("apart_ms", [300, 800])
def test_join_twice_on_a_slow_link_takes_one_seat(site, network, person, apart_ms):
    host, bob = site.visitor(), person(network, "Bob")
    code = host.create()
    bob.page.goto(f"/m/{code}/")
    bob.give_name()
    network.round_trip_ms = 500
    send_twice(bob, "Join the race", apart_ms)
    bob.sees("Ready")
    assert names_in(host.connect(code)) == ["Ann", "Bob"]


def test_a_join_whose_answer_never_comes_is_mended_by_opening_the_link_again(site, network, person):
    host, bob = site.visitor(), person(network, "Bob")
    code = host.create()
    lobby = host.connect(code)
    bob.page.goto(f"/m/{code}/")
    bob.give_name()
    network.swallow_answers = True
    bob.control("Join the race").click(no_wait_after=True)
    lobby.until("state", lambda state: len(state["seats"]) == 2)
    network.go_down()
    tab = bob.context.new_page()
    tab.goto(f"{site.url}/m/{code}/")
    expect(tab.get_by_role("button", name="Ready")).to_be_visible()


def test_sign_up_twice_on_a_slow_link_signs_in(network, person):
    ann, name = person(network), f"Ann {secrets.token_hex(3)}"
    ann.page.goto("/accounts/signup/")
    ann.page.get_by_label("Name").fill(name)
    ann.page.get_by_label("Password", exact=True).fill(PASSWORD)
    ann.page.get_by_label("Password again").fill(PASSWORD)
    network.round_trip_ms = 500
    send_twice(ann, "Create my account", 400)
    expect(ann.page.get_by_role("heading", name=name)).to_be_visible()


def test_a_form_on_a_page_that_was_come_back_to_acts_again(site, person):
    ann = person(site)
    ann.host("Just play")
    ann.page.goto("/learn/")
    codes = set()
    for _ in range(2):
        ann.press("Play a guided hand")
        ann.has_cards()
        codes.add(ann.code)
        ann.page.go_back()
    assert len(codes) == 2


def test_remove_twice_removes_one(site, person):
    ann = person(site)
    ann.host(seats=4)
    for name in ("Bob", "Cy"):
        (friend := site.visitor(name)).join(ann.code)
        friend.connect(ann.code)
    ann.sees_that("Cy", "Here")
    watcher = site.visitor().connect(ann.code)
    ann.press_twice("Remove Bob")
    ann.press_twice("Yes, remove")
    expect(ann.control("Remove Bob")).to_be_hidden()
    assert names_in(watcher) == ["Ann", "Cy"]


def test_closing_a_rivals_board_twice_draws_nothing(site, person):
    ann = person(site)
    (bob,) = ann.race_against(site)
    ann.page.locator("button.lane").click()
    ann.control("Close").click(trial=True)
    stock = ann.page.locator("#own .stock").bounding_box()
    x, y = middle(ann.control("Close"))
    assert stock["y"] < y < stock["y"] + stock["height"]
    ann.tap_twice_at(x, y, apart_ms=300)
    ann.end_hand()
    assert bob.until("seat", done=True)["moves"] == ""


def test_a_second_tap_does_not_answer_the_question_that_restart_asks(site, person):
    ann = person(site, size=DESKTOP)
    ann.host("Just play")
    ann.has_cards()
    ann.play("2")
    ann.press_twice("Restart", 150)
    ann.press("Keep playing")
    ann.shows("Jack of spades")


@pytest.mark.parametrize(
    ("move", "apart_ms", "preferences"), [("2", 60, []), ("d", 300, []), ("2", 500, ["Unsteady hands"])]
)
def test_a_bounce_is_one_move(site, person, move, apart_ms, preferences):
    ann = person(site)
    (bob,) = ann.race_against(site)
    ann.play("27")  # Now the second column has two cards in a row that fit.
    ann.prefer(*preferences)
    ann.page.wait_for_timeout(1000)  # longer than any guard
    ann.tap_twice_at(*ann.middle_of(move), apart_ms)
    ann.end_hand()
    assert bob.until("seat", done=True)["moves"] == f"27{move}"


def test_a_card_that_is_dragged_out_and_put_back_is_not_played(site, person):
    ann = person(site)
    (bob,) = ann.race_against(site)
    ann.page.locator('#own [data-move="2"]').hover()
    ann.page.mouse.down()
    ann.page.mouse.move(*ann.middle_of("d"), steps=4)
    ann.page.mouse.move(*ann.middle_of("2"), steps=4)
    ann.page.mouse.up()
    ann.end_hand()
    assert bob.until("seat", done=True)["moves"] == ""
