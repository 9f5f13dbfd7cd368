"""What a run, a clear and the lanes look, sound and feel like to a racer."""

import pytest
from playwright.sync_api import expect

from tests.support.deals import CLEAR, DEAL, RUN
from tests.support.pages import DESKTOP
from tests.support.programs import eventually

# The page's own audio and vibration are used as they are, and only listened to.
LISTEN = """
    window.notes = [];
    window.buzzes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) {
        notes.push(this.frequency.value);
        return start.apply(this, at);
    };
    const vibrate = navigator.vibrate.bind(navigator);
    navigator.vibrate = (pattern) => buzzes.push(pattern) && vibrate(pattern);
"""
COUNT_CELEBRATIONS = """() => {
    window.celebrations = 0;
    new MutationObserver((changes) => {
        celebrations += changes.filter(({addedNodes}) => addedNodes[0]?.className === "celebration").length;
    }).observe(document.body, {childList: true, subtree: true});
}"""


def notes_of(person, move):
    person.page.evaluate("notes.length = buzzes.length = 0")
    person.play(move)
    for _ in range(2):
        person.wait_for_a_frame()
    return person.page.evaluate("notes")


def test_a_run_is_counted_rises_in_pitch_and_bursts_at_five_until_the_sound_is_switched_off(site, person):
    ann = person(site, reduced_motion="no-preference")
    ann.context.add_init_script(LISTEN)
    ann.race_against(site)
    heard = [notes_of(ann, move) for move in RUN[:5]]
    expect(ann.page.locator("#run")).to_have_text("5 in a row")
    assert heard[1][-1] < heard[2][-1] < heard[3][-1]
    assert len(heard[4]) > len(heard[3])
    assert ann.page.evaluate("buzzes.length") == 1

    ann.press("Sound")
    assert notes_of(ann, RUN[5]) == []
    assert notes_of(ann, "1") == []
    ann.sees("won’t go on")
    assert ann.page.evaluate("buzzes") == []
    ann.page.reload()
    expect(ann.control("Sound")).to_have_attribute("aria-pressed", "false")


def test_a_racers_lanes_keep_their_places_and_only_a_spectator_is_shown_chances(site, person):
    ann, eve = person(site), person(site, "Eve")
    (martin,) = ann.race_against(site, ["María"])
    eve.watch(ann.code)
    martin.move(CLEAR[:-1])
    lanes = ann.page.locator("#lanes .lane")
    expect(lanes.last).to_contain_class("leads")
    expect(lanes.first).to_contain_text("You")
    assert "%" not in ann.page.locator("#lanes").inner_text()
    expect(eve.page.locator("#lanes")).to_contain_text("%")


def test_a_stranger_goes_from_the_first_hand_to_a_race_in_one_tap_with_no_name(site, person):
    ann = person(site)
    ann.page.goto("/")
    ann.press("Just play")
    ann.has_cards()
    ann.end_hand()
    ann.press("Race Rookie")
    expect(ann.page.locator("#lanes")).to_contain_text("Rookie")
    ann.has_cards()


@pytest.mark.slow
def test_a_lobby_that_has_not_been_touched_tries_to_sound_when_a_rival_comes(site, person):
    ann = person(site, size=DESKTOP)
    ann.context.add_init_script(LISTEN)
    code = ann.open_a_new_lobby(site)
    ann.page.wait_for_load_state()
    site.visitor().connect(code, greeted=False).until("state", lambda state: state["seats"][0]["connected"])
    ann.switch_apps(away=True)
    site.visitor("Bob").join(code)
    eventually(lambda: ann.page.evaluate("notes"))


@pytest.mark.slow
@pytest.mark.parametrize(("motion", "celebrations"), [("no-preference", 1), ("reduce", 0)])
def test_a_clear_is_celebrated_for_a_moment_unless_motion_is_reduced(site, person, motion, celebrations):
    code, own, _ = site.race(deal=DEAL)
    ann = person(site, reduced_motion=motion)
    ann.take_over(own, code)
    ann.page.evaluate(COUNT_CELEBRATIONS)
    own.move(CLEAR)
    expect(ann.page.locator("#announcer")).to_contain_text("You cleared")
    assert ann.page.evaluate("celebrations") == celebrations
    expect(ann.page.locator(".celebration")).to_have_count(0)
