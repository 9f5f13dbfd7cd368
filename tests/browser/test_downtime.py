"""A race on the page, through an outage of the whole site."""

from playwright.sync_api import expect

from tests.support.outages import stay_down


def test_cards_played_after_the_pages_clock_ran_out_in_an_outage_count(own_site, person):
    ann = person(own_site)
    ann.page.clock.install()
    (bob,) = ann.race_against(own_site, seconds=60)
    own_site.kill()
    ann.sees("Reconnecting")
    stay_down(own_site, 90)
    ann.page.clock.fast_forward(90_000)
    ann.sees("Time is up, unless the site itself is down.")
    ann.play("27")
    own_site.start()
    expect(ann.page.locator("#trouble")).to_be_hidden()
    expect(ann.page.locator("#clock")).not_to_have_text("0:00")
    assert bob.visitor.connect(ann.code).state["seats"][0]["moves"] == "27"


def test_a_page_opens_no_more_sockets_until_the_site_answers(own_site, person):
    """Firefox holds a socket back for longer after each that has failed, which would outlast the time to reconnect."""
    ann, sockets = person(own_site), []
    ann.race_against(own_site, seconds=60)
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    own_site.kill()
    for _ in range(4):
        ann.page.wait_for_event("requestfailed", lambda request: request.url.endswith("/version"))
    assert len(sockets) <= 2  # The worker outlives its supervisor by a moment, in which it may take one.
    own_site.start()
    expect(ann.page.locator("#trouble")).to_be_hidden()
