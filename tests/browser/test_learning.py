from playwright.sync_api import expect

from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.exact import solve
from games.features.practice.lessons import FIRST_HAND
from tests.support.deals import CARDS, RUN, STUCK


def test_a_newcomer_goes_from_the_guided_hand_to_clearing_a_race_they_lost(site, person):
    ann = person(site)
    ann.page.goto("/")
    ann.press("How to play")
    ann.finds_it_accessible()
    ann.press("Play a guided hand")
    ann.sees("Tap the marked 4")
    ann.finds_it_accessible()

    def tap_the_mark(move):
        ann.page.locator(f'#own .advised[data-move="{move}"]').click()

    ann.play(FIRST_HAND.line, act=tap_the_mark)
    ann.sees("Look back")

    ann.host("Regular")
    ann.has_cards()
    expect(ann.page.get_by_role("button", name="Hint")).to_be_hidden()
    ann.play(RUN + "dd")
    ann.end_hand()
    ann.sees("Regular wins by")
    ann.press("Look back")
    ann.finds_it_accessible()
    ann.press("Move 1 ·.*")
    ann.press("Retry from here")

    ann.has_cards()
    ann.press("Hint")
    ann.sees("Hint: ")
    expect(ann.page.locator("#own .advised")).to_have_count(1)
    ann.play("2")
    ann.press("Undo")
    ann.shows("Queen of diamonds")
    ann.play(solve(Position.opening(CARDS, Rule.STANDARD)).moves)
    ann.sees("Look back")
    ann.press("Look back")
    ann.sees("Nobody could have done better")
    ann.press("Watch the best line")
    ann.sees("The best line")


def test_a_tips_position_answers_the_move_made(site, person):
    ann = person(site)
    ann.page.goto("/learn/strategy/")
    ann.finds_it_accessible()
    lesson = ann.page.locator("#look-underneath")
    lesson.locator('[data-move="1"]').click()
    ann.sees("There is a better move. Look again.")
    lesson.get_by_role("button", name="8♠").click()
    expect(lesson.get_by_role("button", name="8♠ 9♥ 10♥ J♣ Q♣ K♠")).to_be_visible()
    ann.press("Rules")
    expect(ann.page.get_by_role("img", name="Solved")).to_have_count(1)
    ann.page.get_by_role("link", name="take the one that leads on").click()
    ann.press("Play this deal")
    ann.sees("Which do you take?")
    ann.play("1")
    ann.sees("There is a better move")
    ann.press("End my hand")
    ann.press("Restart it instead")
    ann.page.get_by_role("button", name="Restart it", exact=True).click()
    ann.sees("Which do you take?")
    ann.play("4")
    ann.sees("Yes. The 8♠ frees a 9")


def test_one_visitor_races_a_bot_from_the_lobby_while_a_nameless_one_watches_bots(site, person):
    ann, eve = person(site), person(site, "Eve")
    ann.host()
    ann.press("Add a bot")
    ann.press("Pro")
    ann.press("Ready")
    eve.page.goto("/watch/")
    eve.press("Watch three bots race")
    ann.has_cards()
    expect(eve.page.locator("#gallery .frame:has(.exposed)")).to_have_count(3)


def practising(site, person, **terms):
    ann = person(site)
    ann.host("Just play", **terms)
    ann.has_cards()
    return ann


def test_the_move_that_gets_you_stuck_can_be_undone(site, person):
    ann = practising(site, person)
    ann.another_tab(site).move(STUCK[:-1])
    ann.shows("6 of diamonds", 0)
    ann.play(STUCK[-1])
    ann.sees("Look back")
    ann.press("Undo the last move")
    ann.has_cards()
    ann.shows("6 of diamonds", 0)


def test_alone_the_next_hole_comes_by_itself_with_no_hint_left_over(site, person):
    ann = practising(site, person, holes=3)
    ann.press("Hint")
    ann.sees("Hint: ")
    ann.end_hand()
    expect(ann.page.locator("#hole")).to_have_text("Hand 2 of 3 · 35 so far", timeout=10_000)
    ann.has_cards()
    expect(ann.page.locator("#own .advised")).to_have_count(0)
