"""The invitation and the lobby, as friends use them."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import covered_controls

A_SHARE_SHEET_THAT_IS_CLOSED = "navigator.share = async () => { throw new DOMException('', 'AbortError'); }"
LONG_NAMES = ["Christopher Featherstone", "Christina Featherstoneha", "W" * 24, "Jo", "Kit", "Leo", "Zoë"]


def test_a_newcomer_tries_a_hand_and_is_fetched_by_the_friend_who_comes(site, person):
    ann, bob = site.visitor("Ann"), person(site, "Bob")
    code = ann.create(seats=2)
    bob.page.goto(f"/m/{code}/")
    bob.give_name()
    bob.press("New to it")
    bob.has_cards()
    board = bob.page.locator("#own").bounding_box()
    wire = ann.connect(code)
    bob.sees("Join Ann")
    wire.send("ready")
    bob.sees("Ann is ready")
    link = bob.control("Ann is ready").bounding_box()
    assert bob.page.locator("#own").bounding_box() == board
    assert link["y"] + link["height"] <= board["y"]
    bob.press("Ann is ready")
    expect(bob.page.get_by_label("Your name")).to_have_value("Bob")
    bob.press("Join the race")
    bob.sees("You and Ann")


def test_a_mistake_in_the_terms_is_shown_in_the_dialog_and_cancel_forgets_it(site, person):
    ann = person(site)
    ann.open_a_new_lobby(site, deal=None)
    (friend := site.visitor("Bob")).join(ann.code)
    bob = friend.connect(ann.code)
    deal, head_start = ann.page.get_by_label("Deal number"), ann.page.get_by_label("Head start")
    ann.press("Change")
    head_start.check()
    deal.fill("nineteen")
    ann.press("Save")
    expect(deal).to_have_attribute("aria-invalid", "true")
    expect(deal).to_be_focused()
    bob.drain()
    assert bob.state["seats"][0]["connected"]
    ann.press("Cancel")
    ann.press("Change")
    expect(deal).to_have_value("")
    expect(head_start).not_to_be_checked()
    expect(ann.page.locator("#terms .errorlist")).to_have_count(0)
    ann.press("Cancel")
    ann.press("Relaxed")
    bob.until("state", rule="wrap")
    expect(ann.control("Relaxed")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_the_question_before_a_removal_goes_when_its_player_does(site, person):
    ann = person(site)
    ann.open_a_new_lobby(site)
    (friend := site.visitor("Bob")).join(ann.code)
    bob = friend.connect(ann.code)
    ann.press("Remove Bob")
    ann.sees("They will have to knock")
    ann.finds_it_accessible()
    bob.send("leave", seat=1)
    expect(ann.page.locator("#confirm-remove")).to_be_hidden()


@pytest.mark.slow
def test_one_who_closes_the_share_sheet_can_still_copy(site, person):
    ann = person(site)
    ann.context.add_init_script(A_SHARE_SHEET_THAT_IS_CLOSED)
    ann.context.grant_permissions(["clipboard-read", "clipboard-write"])
    (visitor := site.visitor("Ann")).sign_up()
    ann.become(visitor)
    ann.page.goto("/me/")
    ann.press("Share")
    ann.press("Copy")
    ann.sees("Copied")
    assert site.url in ann.page.evaluate("navigator.clipboard.readText()")


@pytest.mark.slow
def test_the_invitation_and_a_lobby_of_eight_long_names_are_accessible_on_a_small_phone(site, person):
    ann, newcomer = person(site, size=(320, 568)), person(site, "Cy", size=(320, 568))
    code = ann.open_a_new_lobby(site, seats=8)
    for link in (ann.page.locator("#link").input_value(), f"/m/{code}/"):
        newcomer.page.goto(link)
        newcomer.finds_it_accessible_in_every_look()
        expect(newcomer.page.locator(".places")).to_have_count(0)
    ann.finds_it_accessible_in_every_look()
    for name in LONG_NAMES:
        (friend := site.visitor(name)).join(code)
    friend.connect(code).send("ready")
    ann.sees_that("Zoë", "Ready")
    ann.sees("You and 7 others")
    ann.finds_it_accessible_in_every_look()
    assert covered_controls(ann) == []
    ann.press("Hello")
    ann.sees("You: Hello!")
