"""An organiser makes every mistake, in front of a room."""

import re

import pytest
from playwright.sync_api import expect

from games.core.rules.counts import Counts
from tests.support.pages import best_line
from tests.support.programs import eventually
from tests.support.tournaments import organise

pytestmark = pytest.mark.long

COUNT_THE_NOTES = """{
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) {
    window.notes = (window.notes ?? 0) + 1;
    start.apply(this, when);
  };
}"""
CUT_OFF = """() => [...document.querySelectorAll("#leaderboard li:not(.cut), #podium li, #controls, #fairway")]
  .filter((each) => each.getClientRects().length)
  .filter((each) => {
    const room = Math.min(innerHeight, each.parentElement.getBoundingClientRect().bottom);
    return each.getBoundingClientRect().bottom > room + 1;
  })
  .map((each) => each.textContent)"""


def choose(organiser, action, answer):
    organiser.press("(Change or stop|Organise)")
    organiser.press(action)
    organiser.press(answer)


def play(site, wire, code, hole, cards):
    if (wire.state["phase"], wire.state["hole"]) != ("racing", hole):
        wire.until("state", phase="racing", hole=hole)
    match = f"SELECT id FROM games_match WHERE code = '{code}'"
    ((line,),) = site.query(f"SELECT best_line FROM games_hole WHERE number = {hole} AND match_id = ({match})")
    plays = [index for index, move in enumerate(line) if move != "d"]
    assert wire.move(line[: plays[cards - 1] + 1], hole)["type"] == "ack"


def test_an_evening_of_mistakes_ends_with_results_and_a_season_that_equal_a_recount(site, person):
    organiser, code = organise(site, holes=2)
    olga, ann = person(site, "Olga", size=(1024, 768)), person(site, "Ann")
    olga.context.add_init_script(COUNT_THE_NOTES)
    olga.become(organiser)
    olga.page.goto(f"/t/{code}/screen/")
    scripts = {name: site.visitor(name) for name in ("Bob", "Cy", "Di")}
    tables = {name: script.follow(f"/t/{code}/join/") for name, script in scripts.items()}
    ann.page.goto(f"/t/{code}/")
    ann.give_name()
    ann.press("Enter")
    ann.sees("You are in, Ann")
    own_table = ann.page.url

    # She starts too soon, while Ann is learning the game, and takes it back.
    ann.press("Learn it in a minute")
    ann.has_cards()
    olga.press_twice("Start hand 1")
    ann.sees("Your tournament is starting")
    ann.page.wait_for_url(own_table)
    site.skip(10)
    ann.has_cards()
    ann.context.set_offline(True)
    ann.tap("d")
    choose(olga, "Take this hand back", "Take it back")
    olga.sees("4 players are in")
    ann.context.set_offline(False)
    ann.sees("While you wait")
    ann.sees("That hand was taken back")
    expect(olga.page.locator("#refusal")).to_be_hidden()

    # She changes the plan, and removes the wrong person.
    olga.press("Change or stop")
    olga.finds_it_accessible()
    olga.press("Change the plan")
    olga.page.get_by_label("Title").fill("The Open")
    olga.page.get_by_role("radiogroup", name="Hands").get_by_text("3").click()
    olga.press("Save")
    ann.sees("The Open")
    ann.sees("3 hands")
    olga.press("Leave the big screen")
    olga.press("Ann")
    olga.press("Remove")
    olga.page.locator("dialog[open] .primary").click()
    ann.sees("The organiser has removed you")
    olga.press("Let in")
    ann.press("To the table")
    ann.sees("You are in, Ann")

    # The first hole is cut short, with Ann's move still on its way.
    olga.press("Show the big screen")
    olga.press("Start hand 1")
    wires = {name: script.connect(tables[name]) for name, script in scripts.items()}
    ann.has_cards()
    expect(ann.page.locator("#own .stock")).to_have_attribute("aria-label", "Stock, 16 left")
    for name, cards in (("Bob", 4), ("Cy", 4), ("Di", 9)):
        play(site, wires[name], tables[name], 1, cards)
    expect(olga.page.locator(".marker", has_text="Di")).to_have_attribute("style", re.compile(r"left: 25\.7"))
    assert olga.page.evaluate(CUT_OFF) == []
    ann.context.set_offline(True)
    ann.tap("d")
    choose(olga, "End this hand early", "End it")
    wires["Bob"].until("state", lambda state: state["ends_in_ms"] <= 15_000)
    olga.sees("The organiser is ending this hand early.")
    site.skip(15)
    olga.sees("After hand 1 of 3")
    ann.context.set_offline(False)
    expect(ann.page.locator("#own-ending")).to_have_text("Time is up. 1 move of yours came too late to count.")

    # She stops a hole early, in the middle of the third.
    olga.press("Start hand 2")
    ann.has_cards()
    for name, cards in (("Bob", 8), ("Cy", 8), ("Di", 1)):
        play(site, wires[name], tables[name], 2, cards)
        wires[name].stop(2)
    site.skip(60)
    ann.switch_apps(away=False)
    ann.sees("The organiser may go on without you")
    olga.press("Go on without them")
    olga.press("Yes, go on")
    ann.sees("You were away, and the organiser went on without you.")
    olga.press("Start hand 3")
    play(site, wires["Di"], tables["Di"], 3, 20)
    before = olga.page.evaluate("window.notes")
    choose(olga, "End with the results so far", "End it")
    olga.sees("Bob wins on time!")
    ann.sees("You came 4th of 4")
    eventually(lambda: olga.page.evaluate("window.notes") > before > 0)
    assert olga.page.evaluate(CUT_OFF) == []
    expect(olga.control("Hold the next one")).to_be_visible()

    recount = {}
    for name, table in (tables | {"Ann": ann.code}).items():
        holes = f"SELECT h.id FROM games_hole h JOIN games_match m ON m.id = h.match_id WHERE code = '{table}'"
        lines = site.query(f"SELECT moves FROM games_hand WHERE hole_id IN ({holes})")
        recount[name] = sum(Counts.after(line).score for (line,) in lines)
    rows = organiser.get(f"/t/{code}/standings.json").json()["rows"]
    assert (
        [(row["name"], row["total"]) for row in rows]
        == list(recount.items())
        == [("Bob", 58), ("Cy", 58), ("Di", 60), ("Ann", 70)]
    )
    ann.page.goto(f"/t/{code}/1/")
    ann.finds_it_accessible()
    assert ann.page.locator(".scrolls").evaluate("(table) => table.scrollWidth <= table.clientWidth")
    ann.press("The season")
    expect(ann.page.locator("tbody tr")).to_have_text(
        [re.compile(rf"{name}\s+1\s+[01]\s+{points}\s") for name, points in zip(recount, (4, 3, 2, 1), strict=True)]
    )


def test_an_organiser_who_plays_has_the_controls_at_their_own_table(site, person):
    organiser, code = organise(site, holes=1)
    site.visitor("Bob").follow(f"/t/{code}/join/")
    olga = person(site, "Olga")
    olga.become(organiser)
    olga.page.goto(f"/t/{code}/")
    olga.give_name()
    olga.press("Play in it too")
    olga.sees("You are in, Olga")
    olga.press("Start hand 1")
    olga.has_cards()
    choose(olga, "Call it off", "Cancel")
    olga.end_hand()
    site.skip(10)
    olga.press("Go on without them")
    olga.press("Yes, go on")
    olga.press("Hold the next one")
    olga.press("Open the entry")
    choose(olga, "Call it off", "Yes, call it off")
    olga.sees("Called off")


def test_the_list_flags_the_leader_that_the_table_has(site, person):
    """Bob has the better forecast, but he has gone and Ann is waiting, so his hand is about to end as it stands."""
    code, ann, bob = site.race(seconds=600)
    line = best_line(site, code)
    ann.move(line[: next(at for at in range(len(line)) if Counts.after(line[:at]).left == 30)])
    ann.stop()
    bob.close()
    ann.until("state", lambda state: not state["seats"][1]["connected"])
    watcher = person(site)
    watcher.watch(code)
    expect(watcher.page.locator("#lanes .leads")).to_contain_text("Ann")
    watcher.page.goto("/watch/")
    runners = watcher.page.locator(f'a[href="/m/{code}/"] .runner')
    expect(runners).to_contain_text(["Ann", "Bob"])
    expect(runners.filter(has=watcher.page.locator(".lead-flag:visible"))).to_contain_text("Ann")


def test_one_who_practises_is_fetched_after_a_removal_that_was_undone_and_is_told_of_a_calling_off(site, person):
    organiser, code = organise(site)
    ann = person(site)
    ann.page.goto(f"/t/{code}/")
    ann.give_name()
    ann.press("Enter")
    ann.sees("You are in, Ann")
    own_table = ann.page.url
    ((entry, player),) = site.query("SELECT id, player_id FROM games_entry ORDER BY id DESC LIMIT 1")
    link = ann.page.locator("a[data-awaits]")
    ann.press("Just play")
    ann.has_cards()
    organiser.post(f"/t/{code}/entrants/{entry}/remove/")
    expect(link).to_have_attribute("href", f"/t/{code}/")
    organiser.post(f"/t/{code}/let-in/", player=player)
    expect(link).to_have_attribute("href", re.compile("^/m/"))
    organiser.post(f"/t/{code}/start/")
    ann.page.wait_for_url(own_table)

    organiser.post(f"/t/{code}/take-back/")
    ann.sees("While you wait")
    ann.page.goto(f"/t/{code}/1/")
    organiser.post(f"/t/{code}/call-off/")
    ann.sees("Your tournament has been called off.")
