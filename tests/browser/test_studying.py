"""A review and a set of drills, as a player goes through them."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import eventually

SMALL_PHONE, SMALL_PHONE_ON_ITS_SIDE = (320, 568), (568, 320)
NOTE_SHIFTS = """
    window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((shift) => (window.shifted += shift.value)))
        .observe({type: "layout-shift", buffered: true});
"""


@pytest.fixture
def review(site):
    """Gives the path of the review of a hand that drew when a run of five was there, and stopped."""
    player = site.visitor()
    code = player.create(seats=1, deal=79)
    wire = player.connect(code)
    site.get_ready([wire])
    wire.move("d")
    wire.stop()
    eventually(lambda: player.get(f"/m/{code}/review/").status_code == 200, 60)
    return f"/m/{code}/review/"


def key_of(person):
    return person.page.locator('#answer [name="key"]').input_value()


def move_for(person, *, rightly):
    verdicts = person.page.locator(".slide.right" if rightly else ".slide[data-answer]:not(.right)")
    return verdicts.first.get_attribute("data-answer")


def answer(person, *, rightly):
    expect(person.page.locator(".puzzle .board")).to_be_focused()
    with person.page.expect_response("**/train/answer/"):
        person.page.keyboard.press(move_for(person, rightly=rightly))
    person.sees("That’s the one!" if rightly else "Not quite")


def go_on(person, button="Next drill"):
    with person.page.expect_navigation(url=lambda url, left=person.page.url: url != left):
        person.control(button).press("Enter")
    person.page.wait_for_load_state()


@pytest.mark.slow
def test_a_review_tells_of_a_mistake_and_plays_the_better_run(site, person, review):
    ann = person(site)
    ann.page.goto(review)
    ann.press("Next moment")
    ann.sees("The 5♠ was better than a draw. The better way plays 5 cards before the next draw, against 0.")
    expect(ann.page.locator(".in-the-run")).to_have_count(5)
    ann.page.locator('.puzzle [data-move="6"]').click()
    ann.shows("9 of hearts", board=".puzzle")
    ann.shows("6 of diamonds", board=".puzzle")
    ann.page.reload()
    ann.sees("The 5♠ was better than a draw.")
    ann.finds_it_accessible_in_every_look()


@pytest.mark.slow
def test_the_board_of_the_rules_answers_a_tap(site, person):
    ann = person(site)
    ann.page.goto("/learn/")
    ann.page.locator('.puzzle [data-move="1"]').click()
    ann.sees("That card does not fit the waste.")
    ann.page.locator('.puzzle [data-move="5"]').click()
    expect(ann.page.locator('.slide.shown[data-answer="5"]')).to_be_focused()
    ann.shows("4 of hearts", board=".puzzle")


def test_a_stranger_misses_a_drill_by_keyboard_and_meets_it_again(site, person):
    ann = person(site)
    ann.page.goto("/train/")
    ann.finds_it_accessible()
    key = key_of(ann)
    ann.page.reload()
    assert key_of(ann) == key
    answer(ann, rightly=False)
    expect(ann.page.locator(".slide.shown")).to_be_focused()
    site.skip(120)
    ann.page.goto("/train/")
    assert key_of(ann) == key


@pytest.mark.slow
def test_the_tally_is_true_after_a_skip_a_reload_and_back(site, person):
    ann = person(site)
    ann.page.goto("/train/")
    skipped = key_of(ann)
    go_on(ann, "Skip")
    expect(ann.page.get_by_role("img", name="Drill 1 of 5")).to_be_visible()

    answer(ann, rightly=False)
    ann.page.reload()
    ann.sees("Not quite")
    ann.page.locator(f'[data-move="{move_for(ann, rightly=True)}"]').click()
    go_on(ann)

    answer(ann, rightly=True)
    ann.page.go_back()
    ann.sees("Not quite")
    go_on(ann)
    ann.sees("That’s the one!")

    for _ in range(3):
        go_on(ann)
        answer(ann, rightly=True)
    go_on(ann, "See my score")
    ann.sees("4 of 5 right")
    expect(ann.page.locator("#tally > span")).to_have_class(["miss", "hit", "hit", "hit", "hit"])
    site.skip(120)
    go_on(ann, "Five more")
    assert key_of(ann) == skipped
    expect(ann.page.locator("#tally > span")).to_have_class(["now", "", "", "", ""])


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALL_PHONE, SMALL_PHONE_ON_ITS_SIDE])
def test_a_small_phone_has_the_waste_the_suits_and_the_buttons_in_sight(site, person, review, size):
    ann = person(site, size=size)

    def check(button):
        for part in (".waste .card:last-child .pip", ".column:first-child .card:first-child .pip"):
            expect(ann.page.locator(f".puzzle {part}")).to_be_in_viewport(ratio=1)
        assert ann.page.locator(".puzzle .column .rank").first.bounding_box()["height"] >= 11
        expect(ann.control(button)).to_be_in_viewport(ratio=1)

    ann.page.goto(f"{review}#move-1")
    check("Retry from here")
    ann.page.goto("/train/?key=shelf.wrong_way.0")
    check("Skip")
    answer(ann, rightly=False)
    check("Next drill")


@pytest.mark.slow
def test_with_large_text_the_buttons_do_not_cover_the_board(site, person, review):
    ann = person(site, size=(375, 667))
    ann.context.new_cdp_session(ann.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    ann.page.goto(f"{review}#move-1")
    words, buttons = (ann.page.locator(part).bounding_box() for part in (".slides", ".puzzle > .actions"))
    assert buttons["y"] >= words["y"] + words["height"] - 1


@pytest.mark.slow
def test_no_board_shifts_the_layout_as_it_loads(site, person, review):
    ann = person(site)
    ann.page.add_init_script(NOTE_SHIFTS)
    for path in ("/", "/learn/", "/learn/strategy/", "/train/", review):
        ann.page.goto(path)
        expect(ann.page.locator(".board .exposed").first).to_be_visible()
        ann.wait_for_a_frame()
        assert ann.page.evaluate("window.shifted") == 0, path
