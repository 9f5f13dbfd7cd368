"""What players have met in other games."""

import time

from playwright.sync_api import expect

from tests.support.deals import CLEAR
from tests.support.postgres import Postgres


def seconds_left(person):
    minutes, seconds = person.page.locator("#clock").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_the_page_comes_back_by_itself_after_the_server_is_killed(own_site, person):
    ann = person(own_site)
    (bob,) = ann.race_against(own_site)
    ann.play("2d")
    own_site.kill()
    ann.sees("Reconnecting")
    ann.play("2")
    own_site.start()
    expect(ann.page.locator("#trouble")).to_be_hidden()
    ann.play("d")
    ann.shows("Jack of diamonds", 14)
    assert bob.visitor.connect(ann.code).state["seats"][0]["moves"] == "2d2d"


def test_moves_lost_in_a_change_of_network_apply_once_and_in_order(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    network.swallow_answers = True
    ann.tap("2")
    bob.until("seat", moves="2")
    network.swallow_requests = True
    ann.tap("7")
    ann.tap("d")
    ann.shows("face down", 15)
    network.cut()
    ann.shows("10 of clubs", 15)
    assert bob.until("seat")["moves"] == "27d"


def test_a_connection_that_dies_silently_is_replaced(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    network.swallow_requests = True
    ann.tap("2")
    ann.sees("Reconnecting")
    network.cut()
    bob.until("seat", moves="2")


def test_a_reload_straight_after_a_draw_keeps_the_seat_the_board_and_the_clock(site, network, person):
    ann = person(network)
    ann.race_against(site)
    site.skip(100)
    network.swallow_requests = True
    ann.tap("2")
    ann.tap("d")
    ann.shows("face down", 15)
    network.swallow_requests = False
    ann.page.reload()
    ann.shows("10 of clubs", 15)
    assert 440 < seconds_left(ann) <= 500


def test_the_clock_is_the_servers_when_the_device_is_an_hour_off_or_has_slept(site, person):
    ann = person(site)
    ann.page.clock.set_system_time(time.time() + 3600)
    ann.race_against(site)
    assert 540 < seconds_left(ann) <= 600
    site.skip(120)
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ann.page.locator("#clock")).to_contain_text("7:")


def test_after_a_refused_move_play_goes_on_from_the_true_board(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site)
    other = ann.another_tab(site)
    network.round_trip_ms = 2000
    other.move("d")
    ann.page.keyboard.type("272")
    ann.sees("You moved in another window")
    ann.shows("10 of clubs", 15)
    ann.tap("2")
    bob.until("seat", moves="d2")
    ann.shows("Jack of spades", 15)


def test_a_player_sees_the_idle_minute_from_each_side(site, person):
    ann = person(site)
    (bob,) = ann.race_against(site)
    bob.move(CLEAR)
    ann.sees("To beat")
    site.skip(46)
    ann.page.reload()
    ann.sees("Still there? Move within")
    ann.play("2")
    expect(ann.page.locator("#trouble")).to_be_hidden()

    (bob,) = ann.race_against(site)
    ann.end_hand()
    bob.close()
    ann.sees("unless someone moves")
    site.skip(60)
    ann.sees("A dead heat")


def test_a_race_waits_out_a_database_outage_with_nothing_lost(new_site, tmp_path, person):
    with Postgres() as postgres, new_site(tmp_path, DATABASE_URL=postgres.url()) as site:
        ann = person(site)
        (bob,) = ann.race_against(site)
        postgres.stop()
        ann.play("27")
        ann.sees("Waiting for the site’s database")
        assert ann.page.request.get("/healthz").status == ann.page.request.get("/watch/").status == 503
        postgres.start()
        bob.until("seat", moves="27")
        expect(ann.page.locator("#trouble")).to_be_hidden()


def test_an_end_of_hand_that_was_lost_does_not_end_the_next_hole(site, network, person):
    ann = person(network)
    (bob,) = ann.race_against(site, holes=3)
    network.swallow_requests = network.swallow_answers = True
    ann.end_hand()
    bob.stop()
    for seconds, phase in ((60, "lobby"), (17, "countdown"), (3, "racing")):
        site.skip(seconds)
        bob.until("state", phase=phase)
    network.cut()
    ann.sees("Hand 2 of 3")
    ann.play("d")
    assert not bob.until("seat", hole=2, seat=0)["done"]
