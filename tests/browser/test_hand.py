"""The tools, the tips, the clock and the lanes of a hand."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import DEAL, RUN
from tests.support.pages import DESKTOP

pytestmark = pytest.mark.slow

GAPS_AROUND_THE_COUNTS = """() => {
    const boxes = [".columns", "#say", "#unseen", ".piles"].map((part) => document.querySelector(`#own ${part}`))
        .map((part) => part.getBoundingClientRect());
    return boxes.slice(1).map((box, index) => box.top - boxes[index].bottom);
}"""


def in_the_first_hand(site, person, **options):
    visitor, ann = site.visitor("Ann"), person(site, **options)
    path = visitor.post("/learn/try/first-hand/", name="Ann").headers["location"]
    ann.become(visitor)
    ann.page.goto(path)
    ann.has_cards()
    return ann


def test_practice_has_undo_and_redo_by_the_usual_keys(site, person):
    ann = in_the_first_hand(site, person, size=DESKTOP)
    expect(ann.control("Redo")).to_be_disabled()
    ann.play("2")
    for undo, redo in (("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+z"), ("u", "r")):
        ann.page.keyboard.press(undo)
        ann.shows("5 of hearts")
        ann.page.keyboard.press(redo)
        expect(ann.page.locator(".lane .cards b")).to_have_text("34")
    ann.press("Undo")
    ann.press("Redo")
    expect(ann.page.locator(".lane .cards b")).to_have_text("34")


def test_the_tips_of_the_first_hand_follow_a_move_of_ones_own_and_a_run_hides_no_prompt(site, person):
    ann = in_the_first_hand(site, person)
    ann.play("5")
    for left in range(34, 0, -1):
        expect(ann.page.locator(".lane .cards b")).to_have_text(str(left))
        move = ann.page.locator("#own .advised").get_attribute("data-move")
        if move == "d":
            break
        ann.play(move)
    expect(ann.page.locator("#lesson")).to_contain_text("the stock to draw")
    expect(ann.page.locator("#run")).to_be_visible()
    expect(ann.page.locator("#say")).to_be_visible()


def test_the_rank_counts_lie_between_the_prompt_and_the_piles_on_a_small_phone(site, person):
    ann = in_the_first_hand(site, person)
    ann.prefer("Count the ranks")
    ann.play("267")
    ann.sees("3 in a row")
    for screen in ((320, 568), (568, 320), (844, 390)):
        ann.resize(*screen)
        assert min(ann.page.evaluate(GAPS_AROUND_THE_COUNTS)) >= 0, screen


def test_the_clock_is_quiet_until_its_last_minute(site, person):
    code, own, _ = site.race(deal=DEAL, seconds=600)
    ann = person(site)
    ann.take_over(own, code)
    clock = ann.page.locator("#clock")
    expect(clock).to_contain_text(":")
    expect(clock).to_be_hidden()
    ann.set_stopwatch(speed=1, skip_ms=541_000)
    expect(clock).to_be_visible()


def test_the_clock_of_a_rated_race_is_always_shown(site, person):
    host, rival = site.visitor("Clockwatcher"), site.visitor("Timekeeper")
    for each in (host, rival):
        each.sign_up()
    code = host.create(friend="on", rated="on")
    rival.join(code)
    site.get_ready(wires := [host.connect(code), rival.connect(code)])
    ann = person(site)
    ann.take_over(wires[0], code)
    expect(ann.page.locator("#clock")).to_be_visible()


def test_the_flag_and_the_ticker_agree_with_a_racers_figures_even_while_cut_off(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    ticker, leader = ann.page.locator("#ticker"), ann.page.locator(".lane.leads")
    expect(ann.control("New deal")).to_be_hidden()
    bob.move("2dddddd")
    expect(ticker).to_have_text("Bob is 1 card ahead.")
    expect(leader).to_contain_text("Bob")
    network.go_down()
    ann.play(RUN[:2])
    expect(ticker).to_have_text("You lead by 1 card.")
    expect(leader).to_contain_text("You")


def test_a_cloth_and_a_back_that_are_chosen_replace_the_last_and_outlast_a_reload(site, person):
    ann = in_the_first_hand(site, person)
    ann.prefer("Light table", "Tartan cards", "Claret table")
    ann.page.reload()
    ann.has_cards()
    expect(ann.page.locator("html")).to_contain_class("cloth-claret back-tartan")
    expect(ann.page.locator("html")).not_to_contain_class("light")
    assert "tartan" in ann.page.locator("#own .top").evaluate("(card) => getComputedStyle(card).backgroundImage")
    ann.finds_it_accessible()
    ann.press("Preferences")
    expect(ann.page.get_by_label("Claret table")).to_be_checked()
    ann.finds_it_accessible_in_every_look()


def test_a_face_is_seen_as_it_is_picked(site, person):
    ann = in_the_first_hand(site, person)
    table = ann.page.url
    ann.page.goto("/accounts/picture/")
    for hat, part in (("Bow", "bow"), ("Visor", "visor")):
        ann.page.get_by_role("radio", name=hat).check()
        expect(ann.page.locator(f'#reflection [href="#face-{part}"]')).to_be_attached()
    ann.finds_it_accessible_in_every_look()
    ann.press("That’s me")
    ann.page.wait_for_url("**/me/")
    ann.page.goto(table)
    expect(ann.page.locator('.lane [href="#face-visor"]')).to_be_attached()


def test_with_large_text_one_who_has_finished_first_can_read_why_and_reach_every_button_and_board(site, person):
    code, own, _ = site.race(deal=DEAL, seconds=0)
    ann = person(site, size=(375, 667), locale="de")
    ann.context.new_cdp_session(ann.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    ann.take_over(own, code)
    own.stop()
    expect(ann.page.locator("#end-wait")).to_be_in_viewport(ratio=1)
    assert ann.page.locator("#verdict").bounding_box()["width"] > 200
    board = ann.page.locator("#gallery .followed .board")
    board.scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=0.9)
    assert board.bounding_box()["height"] > 120
    ann.finds_it_accessible()


def test_alone_a_new_deal_is_one_tap_away_and_leaves_nothing_of_the_last_hand(site, person):
    ann = in_the_first_hand(site, person)
    ann.play("2")
    ann.press("Undo")
    ann.press("Hint")
    ann.sees("Hint: ")
    ann.finds_it_accessible_in_every_look()
    ann.press("New deal")
    expect(ann.page.locator("#lesson")).to_have_count(0)
    expect(ann.control("Redo")).to_be_disabled()
    expect(ann.page.locator("#own .advised")).to_have_count(0)
    expect(ann.page.locator("#say")).not_to_contain_text("Hint")
