"""A room plays three holes, and the server is restarted in the middle of the second."""

import io
import random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.deals import random_line
from tests.support.pages import DESKTOP
from tests.support.tournaments import opening_of, organise

PROJECTOR = (1920, 1080)

FIGURES = """(rows) => rows.map((row) => [".place", ".total", ".hands > span"].map((part) =>
    [...row.querySelectorAll(part)].map((each) => parseInt(each.textContent.replace("−", "-")) || 0)))"""


def check_that_the_places_follow_from_the_figures(screen):
    rows = screen.page.locator("#leaderboard li").evaluate_all(FIGURES)
    totals = [total for _, (total,), _ in rows]
    assert len(totals) == 10
    assert totals == sorted(totals) == [sum(hands) for _, _, hands in rows]
    assert [place for (place,), _, _ in rows] == [1 + totals.index(total) for total in totals]


@pytest.mark.long
@pytest.mark.timeout(400)
def test_an_organiser_a_screen_two_phones_and_forty_scripts(own_site, person):
    site, chance = own_site, random.Random(1)
    olga, screen, ann, bob = person(site, size=DESKTOP), person(site, size=PROJECTOR), person(site), person(site, "Bob")
    olga.page.goto("/")
    olga.press("Hold a tournament")
    olga.page.get_by_label("Title").fill("Friday")
    olga.press("Open the entry")
    olga.sees("0 players are in")
    code = olga.code
    screen.page.goto(f"/t/{code}/screen/")
    screen.sees("Scan this")
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(screen.page.screenshot())))
    assert scanned.position.top_right.x - scanned.position.top_left.x > 450

    def enter(player):
        player.page.goto(scanned.text)
        player.give_name()
        player.press("Enter")

    enter(ann)
    ann.sees("You are in, Ann")
    scripts = [site.visitor(f"Script {number}") for number in range(40)]
    tables = [script.follow(f"/t/{code}/join/") for script in scripts]
    screen.sees("41 players are in")
    totals = dict.fromkeys((script.name for script in scripts), 0)

    for hole in (1, 2, 3):
        olga.press(f"Start hand {hole}")
        ann.has_cards()
        opening = opening_of(site, code, hole)
        lines = [random_line(opening, chance) for _ in scripts]
        wires = [script.connect(table) for script, table in zip(scripts, tables, strict=True)]
        for wire, line in zip(wires, lines, strict=True):
            assert wire.move(line[:9], hole)["type"] == "ack"
        ann.play_a_card()
        expect(ann.page.locator("#lanes .lane")).to_have_count(3)
        screen.sees(f"Hand {hole} of 3")
        expect(screen.page.locator(".card:visible")).to_have_count(0)
        expect(screen.page.locator("#fairway .marker")).to_have_count(41 + (hole == 3))
        check_that_the_places_follow_from_the_figures(screen)
        if hole == 2:
            site.kill()
            site.start()
            wires = [script.connect(table) for script, table in zip(scripts, tables, strict=True)]
            ann.page.reload()
            enter(bob)
            bob.has_cards()
            bob.end_hand()
            bob.page.goto("about:blank")
        for wire, line in zip(wires, lines, strict=True):
            totals[wire.visitor.name] += wire.move(line, hole)["score"]
        ann.end_hand()
        if hole == 3:
            olga.press("Go on without them")  # for Bob, who has gone
            olga.press("Yes, go on")
        else:
            screen.sees("The best hand")
            ann.sees(f"After hand {hole} of 3")
        for script in scripts:
            script.hang_up()

    rows = scripts[0].get(f"/t/{code}/standings.json").json()["rows"]
    assert {row["name"]: row["total"] for row in rows} == totals | {"Ann": 3 * 34, "Bob": 3 * 35}
    expect(screen.page.locator("#podium .name")).to_have_text([row["name"] for row in rows[:3]])
    ann.sees("You came 41st of 42")
    for each in (screen, ann, olga):
        each.finds_it_accessible()
    ann.press("Your scorecard")
    ann.sees("A total of 102")
    olga.press("Hold the next one")
    olga.press("Open the entry")
    screen.sees("0 players are in")


def test_an_entrant_who_is_removed_and_let_in_again_goes_on_with_the_same_hand(site, person):
    organiser, code = organise(site, holes=1)
    site.visitor("Ann").follow(f"/t/{code}/join/")
    bob = person(site, "Bob")
    bob.page.goto(f"/t/{code}/")
    bob.give_name()
    bob.press("Enter")
    bob.sees("You are in, Bob")
    organiser.post(f"/t/{code}/start/")
    bob.has_cards()
    bob.tap("d")
    waste = opening_of(site, code, 1).draw().waste
    drawn = bob.page.locator(f'#own [data-card="{waste}"]')
    expect(drawn).to_be_visible()

    ((entry, player),) = site.query("SELECT id, player_id FROM games_entry ORDER BY id DESC LIMIT 1")
    organiser.post(f"/t/{code}/entrants/{entry}/remove/")
    bob.sees("The organiser has removed you")
    organiser.post(f"/t/{code}/let-in/", player=player)
    bob.press("To the table")
    expect(drawn).to_be_visible()
