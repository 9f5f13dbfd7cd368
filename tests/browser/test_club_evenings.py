"""A club's evenings on two processes. Ann is always on the first, and Bob on the second."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN
from tests.support.programs import eventually
from tests.support.redis import Redis


@pytest.fixture(scope="module")
def running_pair(new_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pair")
    with (
        Redis(folder) as redis,
        new_site(folder, REDIS_URL=redis.url) as first,
        new_site(folder, REDIS_URL=redis.url) as second,
    ):
        yield first, second


@pytest.fixture
def pair(running_pair):
    before = [len(site.log) for site in running_pair]
    yield running_pair
    for site, start in zip(running_pair, before, strict=True):
        site.hang_up()
        assert "Traceback" not in site.log[start:]


@pytest.fixture
def friends(pair, person):
    return person(pair[0], "Ann"), person(pair[1], "Bob")


def skip(pair, seconds):
    """Until a process has been heard from after the jump, the other takes it for dead."""
    first, second = pair
    jumped_to = round((first.now + seconds) * 1000)
    first.skip(seconds)
    second.wake()
    eventually(lambda: first.query(f"SELECT count(*) FROM games_process WHERE seen_at >= {jumped_to}") == [(2,)])


def open_a_lobby(site, people, **terms):
    """With all of them seated, and the first as its host. Gives its path."""
    host, *guests = visitors = [site.visitor(each.name) for each in people]
    code = host.create(seats=len(people), **terms)
    for guest in guests:
        guest.join(code)
    for each, visitor in zip(people, visitors, strict=True):
        each.become(visitor)
        each.page.goto(f"/m/{code}/")
    return f"/m/{code}/"


def deal_to(*racers):
    for racer in racers:
        racer.press("Ready")
    for racer in racers:
        racer.has_cards()


def end_hands(*racers):
    for racer in racers:
        racer.end_hand()


def is_in_the_next_lobby(person):
    expect(person.page.locator("#lobby").get_by_role("heading", name="You and")).to_be_visible()


def panel(person, heading):
    return person.page.locator("section").filter(has=person.page.get_by_role("heading", name=heading))


def is_level_at_one_all(person):
    expect(person.page.locator(".face-off")).to_have_text("You Wins: 1–1 Bob")
    expect(panel(person, "Latest races").get_by_role("link", name="won by")).to_have_count(2)


def test_the_first_link_carries_a_club_over_a_night_and_a_restart(pair, friends):
    ann, bob = friends
    ann.host()
    ann.press("Change")
    ann.page.get_by_label("Head start").check()
    ann.press("Save")
    expect(ann.page.locator("#lobby .terms")).to_contain_text("head start")
    link = f"/m/{ann.code}/"
    bob.join(link)
    deal_to(ann, bob)
    ann.play(RUN[:2])
    end_hands(ann, bob)
    bob.sees("Ann wins by 2")

    for friend in friends:
        friend.page.goto("about:blank")
    for site in pair:
        site.stop()
    pair[0].skip(24 * 3600)
    for site in pair:
        site.start()

    head_starts = {ann: "Bob starts 1 card ahead.", bob: "You start 1 card ahead."}
    for friend in (bob, ann):
        friend.page.goto(link)
        is_in_the_next_lobby(friend)
        friend.sees("won by Ann")
        expect(friend.page.locator("#seats .wins")).to_have_text(["1 win", "0 wins"])
        expect(friend.page.locator("#lobby .head-starts")).to_have_text(head_starts[friend])
    deal_to(ann, bob)
    for friend in friends:
        expect(friend.page.locator("#head-starts").filter(visible=True)).to_have_text(head_starts[friend])
    bob.play_a_card()
    end_hands(ann, bob)
    ann.sees("Bob wins by 2")
    ann.sees("34, less a head start of 1")
    expect(ann.page.locator("#tally")).to_have_text("All time You 1 Bob 1")

    ann.press("All time")
    is_level_at_one_all(ann)
    ann.press("All races")
    expect(ann.page.get_by_role("link", name="Replay")).to_have_count(2)
    ann.press("Back to the club")
    ann.press("Race live")
    is_in_the_next_lobby(ann)


def test_the_others_start_without_a_host_who_has_vanished(pair, friends, person):
    ann, bob = friends
    cy = person(pair[0], "Cy")
    open_a_lobby(pair[0], [ann, bob, cy])
    for name in ("Ann", "Cy"):
        bob.sees_that(name, "Here")
    ann.page.goto("about:blank")
    bob.sees("Ann is away. In a moment, someone else can start.")

    # A jump of the clock cuts off each lobby that is in sight, so both are put away for it. The last seconds are real.
    for friend in (bob, cy):
        friend.switch_apps(away=True)
    skip(pair, 16)
    for friend in (bob, cy):
        friend.switch_apps(away=False)
    cy.press("Ready")
    bob.sees("You can start now")
    bob.press("Start with those who are here")
    for friend in (bob, cy):
        friend.has_cards()
        expect(friend.page.locator("#lanes > *")).to_have_count(2)


def test_a_lost_cookie_in_mid_race_costs_no_standing_and_moves_no_hand(pair, friends, person):
    ann, bob = friends
    code, *wires = pair[0].race(deal=DEAL)
    wires[1].move(RUN)
    for wire in wires:
        wire.stop()
    link = f"/m/{code}/"
    for friend, wire in zip(friends, wires, strict=True):
        wire.close()
        friend.become(wire.visitor)
        friend.page.goto(f"{link}result/")
        friend.page.locator("#again").click()
    for friend in friends:
        friend.has_cards()
    bob.play("dd")
    second_race = bob.code
    bob.page.goto("about:blank")

    bob = person(pair[1], "Bob")
    bob.page.goto(link)
    bob.press("Join, or get back in")
    bob.knock()
    ann.play_a_card()
    ann.end_hand()
    ann.answer_the_door("Give back Bob’s place")
    expect(bob.page.locator("body[data-next]")).to_be_attached()
    wires[1].visitor.connect(second_race).stop()  # The hand is still the first browser's.
    ann.sees("You win by 1")
    ann.press("All time")
    is_level_at_one_all(ann)


def test_a_late_friend_is_let_in_on_the_result_and_races_the_next(pair, friends, person):
    ann, bob = friends
    link = open_a_lobby(pair[0], friends)
    deal_to(ann, bob)
    cy = person(pair[1], "Cy")
    cy.page.goto(link)
    cy.press("Join, or get back in")
    cy.knock()
    end_hands(ann, bob)
    expect(ann.control("Again")).to_be_visible()
    ann.sees("Cy is knocking")
    expect(ann.control("Someone is knocking")).to_be_visible()
    ann.control("Again").click(trial=True)  # The knock covers nothing.
    ann.answer_the_door("Let in")
    expect(ann.control("Someone is knocking")).to_be_hidden()

    ann.press("Again")
    bob.press("Again")
    is_in_the_next_lobby(cy)
    cy.press("Ready")
    for racer in (ann, bob, cy):
        racer.has_cards()
        expect(racer.page.locator("#lanes > *")).to_have_count(3)


def test_a_reaction_reaches_a_friend_on_the_other_process(pair, friends):
    ann, bob = friends
    open_a_lobby(pair[0], friends)
    bob.sees_that("Ann", "Here")
    ann.sees_that("Bob", "Here")
    ann.press("Good luck")
    expect(bob.page.locator("#reaction")).to_contain_text("Ann: Good luck")
