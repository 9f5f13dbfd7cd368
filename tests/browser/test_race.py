from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR, RUN, STUCK
from tests.support.pages import DESKTOP


@pytest.fixture
def person(person):
    """These tests keep the motion that the others go without."""
    return partial(person, reduced_motion="no-preference")


@pytest.mark.parametrize("moving", ["phones", pytest.param("desktops too", marks=pytest.mark.slow)])
def test_two_players_go_from_an_invitation_to_a_rematch_with_a_spectator(site, person, moving):
    """A large screen's motion is costly to draw, so only the slow run has it."""
    if moving == "phones":
        ann, eve = person(site, "Ann", DESKTOP, reduced_motion="reduce"), person(site, "Eve")
    else:
        ann, eve = person(site, "Ann", DESKTOP), person(site, "Eve", DESKTOP)
    bob = person(site, "Bob")
    path = ann.host()
    bob.page.goto("/")
    bob.page.get_by_label("Have a friend’s code?").fill(ann.page.locator(".code").inner_text())
    bob.press("Go")
    bob.sees("Ann has dealt you in")
    bob.join(path)
    bob.press("Ready")
    ann.press("Ready")
    bob.has_cards()

    bob.play(RUN)
    ann.shows("8 of spades", board="#glance")
    eve.page.goto(path)
    eve.shows("8 of spades", board="#gallery .frame:nth-child(2)")
    ann.play(CLEAR)
    expect(ann.page.locator("#after")).to_have_text("Your score −4 You cleared the columns!")
    bob.sees("To beat: −4")
    bob.play("d")
    for watcher in (ann, eve):
        watcher.shows("10 of clubs", board="#gallery .frame:nth-child(2)")
    bob.end_hand()
    ann.sees("You win by 31")
    for other in (bob, eve):
        other.sees("Ann wins by 31")
        other.sees("Deal 19")

    bob.press("Again")
    ann.sees("Bob is ready")
    ann.press("Again")
    for racer in (ann, bob):
        racer.has_cards()
    eve.page.wait_for_url(ann.page.url)
    eve.page.goto(path)
    assert eve.page.url == ann.page.url == bob.page.url
    for racer in (ann, bob):
        racer.end_hand()
    expect(eve.page.locator("#tally")).to_have_text("Wins: Ann 1 Bob 0")


def test_a_player_alone_goes_from_a_stuck_hand_to_the_same_deal_again(site, person):
    ann = person(site)
    ann.host("Just play")
    ann.has_cards()
    ann.play(STUCK)
    ann.sees("The stock is empty and nothing fits")
    ann.press("Look back")
    ann.press("Play this deal again")
    ann.has_cards()
    ann.shows("Queen of diamonds", 16)


def test_a_removed_player_is_let_in_again_then_leaves(site, person):
    ann, bob = person(site), person(site, "Bob")
    path = ann.host()
    bob.join(path)
    ann.sees_that("Bob", "Here")
    ann.press("Remove Bob")
    ann.press("Yes, remove")
    bob.sees("You no longer have a seat")
    bob.page.reload()
    bob.press("Ask to be let in")
    ann.answer_the_door("Let in")
    ann.sees("Everyone is in")
    bob.is_seated()
    bob.press("Leave")
    ann.sees("Open seat")
    bob.sees("Race a friend")
