"""What the page says and keeps while the network is down."""

from playwright.sync_api import expect

from tests.support.deals import CLEAR, RUN, STUCK
from tests.support.programs import eventually

CARDS_COVERED = """() => {
    const banner = document.querySelector("#trouble").getBoundingClientRect();
    const cards = [...document.querySelectorAll(".card")].map((card) => card.getBoundingClientRect());
    return cards.filter((card) => card.width && card.top < banner.bottom && card.left < banner.right).length;
}"""


def cut_off(site, network, person, **terms):
    ann = person(network)
    (bob,) = ann.race_against(site, **terms)
    network.go_down()
    ann.sees("Connection lost")
    return ann, bob


def test_moves_that_came_too_late_are_owned_up_to_on_the_result(site, network, person):
    ann, bob = cut_off(site, network, person)
    ann.play(RUN[:3])
    ann.sees("Your moves count if they arrive in time")
    site.skip(600)
    bob.until("state", phase="finished")
    network.come_back()
    expect(ann.page.locator("#result")).to_contain_text("3 moves of yours came too late to count")


def test_moves_made_offline_are_sent_when_the_link_is_opened_again(site, network, person):
    ann, bob = cut_off(site, network, person)
    ann.play(RUN[:2])
    link = ann.page.url
    ann.page.close()
    network.come_back()
    ann.context.new_page().goto(link)
    bob.until("seat", moves=RUN[:2])


def test_a_link_that_is_opened_again_too_late_says_so(site, network, person):
    ann, bob = cut_off(site, network, person)
    ann.play(RUN[:2])
    link = ann.page.url
    ann.page.close()
    site.skip(600)
    bob.until("state", phase="finished")
    network.come_back()
    tab = ann.context.new_page()
    tab.goto(link)
    expect(tab.locator("#result")).to_contain_text("2 moves of yours came too late to count")


def test_a_connection_that_dies_silently_is_named_in_place_of_the_idle_warning(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    bob.stop()
    site.skip(44)
    ann.page.reload()
    ann.has_cards()
    network.swallow_requests = True
    expect(ann.page.locator("#trouble")).to_contain_text("Connection lost. With no connection, your hand")
    expect(ann.page.locator(".banner:visible")).to_have_count(1)


def test_a_hand_ended_offline_waits_to_be_sent(site, network, person):
    ann, bob = cut_off(site, network, person)
    ann.end_hand()
    expect(ann.page.locator("#say")).to_have_text("Your hand is over, and waiting to be sent.")
    network.come_back()
    bob.until("seat", seat=0, ending="stopped")


def test_the_last_possible_card_played_offline_is_said_to_end_the_hand(site, network, person):
    ann = person(network)
    ann.race_against(site)
    ann.another_tab(site).move(STUCK[:-1])
    ann.shows("6 of diamonds", 0)
    network.go_down()
    ann.play(STUCK[-1])
    expect(ann.page.locator("#say")).to_have_text("Your hand is over, and waiting to be sent.")


def test_the_banner_is_seen_and_heard_over_a_dialog(site, network, person):
    ann = person(network)
    ann.race_against(site)
    ann.press("Preferences")
    network.go_down()
    expect(ann.page.locator("dialog[open] #trouble")).to_contain_text("Connection lost")
    expect(ann.page.locator("dialog[open] #trouble")).to_be_in_viewport(ratio=1)
    expect(ann.page.locator("dialog[open] [aria-live]")).to_contain_text("Connection lost")


def test_the_banner_covers_neither_a_card_nor_the_clock(site, network, person):
    ann, _ = cut_off(site, network, person, seconds=1800)
    ann.set_stopwatch(speed=0, skip_ms=1_750_000)
    expect(ann.page.locator("#clock")).to_be_visible()
    for is_enlarged in (False, True):
        if is_enlarged:
            ann.page.locator("button.lane").click()
        for screen in ((320, 568), (360, 640), (568, 320), (844, 390), (1280, 800)):
            ann.resize(*screen)
            assert ann.page.evaluate(CARDS_COVERED) == 0, screen
            banner, clock = (ann.page.locator(part).bounding_box() for part in ("#trouble", "#clock"))
            assert banner["width"] <= clock["x"], screen


def test_a_lobby_that_is_cut_off_claims_no_readiness_until_it_is_back(site, network, person):
    ann = person(network)
    ann.host_with_a_friend(site)
    ann.press("Ready")
    ann.sees("You are ready")
    network.go_down()
    ann.sees("Sending…")
    network.come_back()
    ann.sees("You are ready")


def test_a_hand_that_ended_behind_is_not_said_to_lead(site, person):
    ann = person(site)
    bob, _ = ann.race_against(site, ["Bob", "Cy"])
    bob.move(CLEAR[:20])
    ann.end_hand()
    expect(ann.page.locator("#verdict")).to_be_visible()
    expect(ann.page.locator("#to-beat")).to_be_hidden()
    expect(ann.page.locator("#ticker")).to_contain_text("Bob")
    bob.stop()
    ann.sees("Cy must clear 17 more cards to win.")
    expect(ann.page.locator(".lane").first).to_contain_text("You")
    expect(ann.page.locator(".lane").first).not_to_contain_class("leads")


def test_a_ready_player_whose_connection_dies_silently_is_soon_away(site, network, person):
    ann = person(network)
    pings = []
    ann.page.on("websocket", lambda socket: socket.on("framesent", lambda text: pings.append("next_within" in text)))
    ann.host_with_a_friend(site)
    ann.press("Ready")
    watcher = site.visitor().connect(ann.code)
    eventually(lambda: ann.wait_for_a_frame() or sum(pings) > 1)
    network.swallow_requests = network.swallow_answers = True
    watcher.until("state", lambda state: not state["seats"][0]["ready"], seconds=20)


def test_moves_that_came_too_late_are_pointed_to_from_the_rematch(site, network, person):
    ann, bob = cut_off(site, network, person)
    ann.play(RUN[:2])
    link = ann.page.url
    ann.page.close()
    site.skip(600)
    bob.until("state", phase="finished")
    bob.send("rematch")
    bob.until("rematch")
    network.come_back()
    ann.page = ann.context.new_page()
    ann.page.goto(link)
    ann.press("See what counted")
    ann.sees("2 moves of yours came too late")


def test_of_two_wishes_made_offline_the_later_stands(site, network, person):
    ann = person(network)
    ann.host_with_a_friend(site)
    network.go_down()
    ann.sees("Connection lost")
    ann.press("Leave")
    ann.sees("Leaving…")
    ann.press("Ready")
    network.come_back()
    ann.sees("You are ready")
