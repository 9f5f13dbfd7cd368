"""A week of a group of four: one never plays, one loses a cookie, and one comes from a second browser."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, best_line

pytestmark = [pytest.mark.long, pytest.mark.slow]

DAY = 24 * 3600


def deal(person):
    """Have the cards of a turn dealt in a browser that has never played. Any other is dealt them at once."""
    person.sees("can put it down")
    person.press("Deal the cards")
    person.has_cards()


def play_out(site, person, cards):
    """Play so many cards from a second tab, which is quicker than by touch, and end the hand."""
    tab, line = person.another_tab(site), best_line(site, person.code)
    plays = [index for index, move in enumerate(line) if move != "d"]
    tab.move(line[: plays[cards - 1] + 1])
    tab.stop()
    tab.close()
    expect(person.page.locator(".verdict")).to_be_visible()


def press_play_at_home(person):
    person.page.goto("/")
    person.page.locator("#clubs").get_by_role("button").click()


def play_from_home(site, person, cards):
    press_play_at_home(person)
    person.has_cards()
    play_out(site, person, cards)


def follow(person, link, button="Play your turn"):
    person.page.goto(link)
    person.give_name()
    person.press(button)


def say_yes(person):
    person.press("Yes, that is me")
    person.press("Both are mine")


def test_a_week_of_a_group_of_four(own_site, person):
    site = own_site
    ann, bob, cleo, dev = (person(site, name) for name in ("Ann", "Bob", "Cleo", "Dev"))
    ann.page.goto("/")
    ann.invite()
    link = ann.page.locator("#link").input_value()
    follow(dev, link, "Join the race")
    dev.is_seated()
    dev.page.goto("about:blank")

    # On the first day three play, and each sees the score although Dev never does.
    ann.press("Play now")
    deal(ann)
    play_out(site, ann, 10)
    ann.sees("25 cards left")
    for friend, cards in ((bob, 14), (cleo, 12)):
        follow(friend, link)
        deal(friend)
        play_out(site, friend, cards)
    cleo.sees("Bob leads so far")
    expect(ann.page.locator("#turn-hands li")).to_have_count(3)
    ann.sees("Bob leads so far")
    ann.finds_it_accessible()
    ann.page.goto("/")
    ann.sees("So far:")
    ann.press("Friends")
    ann.page.get_by_role("link", name="Standings so far").click()
    ann.sees("This counts 1 deal that is still open.")
    figures = f"{ann.page.url}standings.json"

    # On the second, Ann puts her turn down over lunch.
    site.skip(DAY)
    press_play_at_home(ann)
    ann.has_cards()
    ann.page.goto("/")
    site.skip(3 * 3600)
    ann.page.reload()
    ann.sees("You have begun this deal.")
    press_play_at_home(ann)
    ann.has_cards()
    play_out(site, ann, 15)
    play_from_home(site, bob, 9)

    # On the third the first turn has closed, and Cleo has lost her cookie.
    site.skip(DAY)
    cleo.context.clear_cookies()
    follow(cleo, link)
    cleo.sees("Are you the Cleo who has played here before?")
    say_yes(cleo)
    cleo.sees("a friend can give you your place back")
    bob.page.goto("/")
    bob.sees("Cleo is knocking")
    cleo.page.goto("about:blank")
    bob.press("Answer")
    bob.press("Give back Cleo")
    expect(bob.page.locator("#door-dialog")).to_be_hidden()
    expect(bob.page.locator("#seats li")).to_have_count(4)
    bob.sees("Cleo")
    bob.page.goto("about:blank")
    play_from_home(site, cleo, 11)
    cleo.sees("Ann wins by 4")

    # On the fifth, Bob comes from his desk, and says yes on his phone. Nobody waits for Dev any more.
    site.skip(2 * DAY)
    ann.page.goto("/")
    ann.sees("See who won the deal of")
    ann.press("See")
    ann.sees("Bob wins by 2")
    ann.press("See the other result")
    ann.sees("You win by 4")
    ann.press("Play the next deal")
    ann.has_cards()
    play_out(site, ann, 8)
    desk = person(site, "Bob", DESKTOP)
    follow(desk, link)
    say_yes(desk)
    desk.sees("open this site in your other browser")
    bob.page.goto("/")
    bob.sees("Was that you?")
    say_yes(bob)
    bob.sees("You are one player again")
    press_play_at_home(desk)
    deal(desk)
    play_out(site, desk, 13)
    desk.sees("You lead so far")
    play_from_home(site, cleo, 7)
    cleo.sees("Bob wins by 5")

    rows = ann.page.request.get(figures).json()["rows"]
    assert {row["name"]: (row["wins"], row["races"]) for row in rows} == {
        "Bob": (2, 3),
        "Ann": (1, 3),
        "Cleo": (0, 3),
        "Dev": (0, 0),
    }
    dev.page.goto(link)
    dev.sees("Play now, they play later")
