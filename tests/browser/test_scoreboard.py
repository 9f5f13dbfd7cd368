"""A club's page keeps itself true, and its pages fit a small phone with large text."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN
from tests.support.screens import covered_controls

NAMES = ("Ann", "Christopher Featherstone", "Maximiliane")


def after_a_race(site, person, names, **options):
    """Return the winner of a club's first race, the club's code, and the loser's socket."""
    code, *wires = site.race(names, deal=DEAL)
    wires[0].move(RUN)
    for wire in wires:
        wire.stop()
    wires[0].until("state", phase="finished")
    for wire in wires:
        wire.close()
    ann = person(site, **options)
    ann.become(wires[0].visitor)
    return ann, code, wires[1]


def test_an_open_page_gets_the_score_that_the_sweep_has_counted(site, person):
    ann, code, _ = after_a_race(site, person, ("Ann", "Bob"))
    ann.page.goto(f"/clubs/{code}/")
    club = f"(SELECT id FROM games_club WHERE code = '{code}')"
    site.query(f"UPDATE games_member SET totals = '{{}}' WHERE club_id = {club}")
    ann.page.reload()
    expect(ann.page.locator(".face-off")).to_contain_text("0–0")
    site.query(f"UPDATE games_club SET recount_ticket = 1 WHERE id = {club}")
    expect(ann.page.locator(".face-off")).to_contain_text("1–0")
    expect(ann.page.get_by_text("We are adding up")).to_have_count(0)


def test_the_gold_button_is_a_live_race_while_a_friend_waits_in_the_lobby(site, person):
    ann, code, bob = after_a_race(site, person, ("Ann", "Bob"))
    ann.page.goto(f"/clubs/{code}/")
    gold = ann.page.locator(".primary:visible")
    expect(gold).to_have_text("Play the next deal")
    lobby = bob.visitor.follow(f"/m/{code}/join/")
    bob.visitor.connect(lobby)
    ann.sees("Bob is waiting")
    expect(gold).to_have_text("Race live")
    ann.press_twice("Race live")
    ann.page.wait_for_url(f"**/m/{lobby}/")
    expect(ann.page.locator("#seats li")).to_have_count(2)


@pytest.mark.slow
def test_large_text_on_a_small_phone_leaves_every_members_wins_in_sight(site, person):
    ann, code, _ = after_a_race(site, person, NAMES, size=(320, 568), locale="de")
    ann.context.new_cdp_session(ann.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    ann.page.goto(f"/clubs/{code}/")
    edges = ann.page.locator(".scoreboard td.display").evaluate_all(
        "(cells) => cells.map((cell) => cell.getBoundingClientRect().right)"
    )
    assert len(edges) == len(NAMES)
    assert max(edges) <= 320
    ann.finds_it_accessible_in_every_look()
    ann.page.goto(ann.page.locator(".scoreboard a").last.get_attribute("href"))
    assert covered_controls(ann) == []
    ann.finds_it_accessible_in_every_look()
