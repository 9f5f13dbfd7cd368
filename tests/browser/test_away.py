"""Players who look away, walk away or take their time."""

from playwright.sync_api import expect

from tests.support.pages import DESKTOP

COUNT_WAKE_LOCKS = """window.held = 0;
const lock = {addEventListener() {}, release: async () => held--};
if (navigator.wakeLock) navigator.wakeLock.request = async () => (held++, lock);"""


def test_a_phone_in_another_app_is_not_ready_until_it_is_back(site, person):
    ann = person(site)
    wire = ann.host_with_a_friend(site)
    ann.press("Ready")
    ann.sees("You are ready")
    watcher = site.visitor().connect(ann.code)
    ann.switch_apps(away=True)
    watcher.until("state", lambda state: not state["seats"][0]["ready"], seconds=10)
    wire.send("ready")
    assert wire.until("state", lambda state: state["seats"][1]["ready"])["phase"] == "lobby"
    ann.switch_apps(away=False)
    wire.until("state", phase="countdown")


def test_a_computers_hidden_tab_calls_its_player_to_the_start(site, person):
    ann = person(site, size=DESKTOP)
    bob = ann.host_with_a_friend(site)
    ann.press("Ready")
    ann.sees("You are ready")
    ann.switch_apps(away=True)
    bob.send("ready")
    expect(ann.page).to_have_title("The race is starting · Golf")


def test_with_no_clock_the_one_who_waits_chooses_to_end_the_wait(site, person):
    ann = person(site)
    ann.race_against(site, seconds=0)
    ann.end_hand()
    ann.sees("Go on without them in")
    expect(ann.control("Go on without them")).to_be_disabled()
    site.skip(60)
    ann.page.reload()
    ann.press("Go on without them")
    ann.press("Yes, go on")
    ann.sees("A dead heat")


def test_with_no_clock_the_one_who_thinks_is_told_that_the_wait_may_be_ended(site, person):
    ann = person(site)
    (bob,) = ann.race_against(site, seconds=0)
    bob.stop()
    site.skip(120)
    ann.page.reload()
    ann.sees("may go on without you unless you move")
    ann.play("2")
    expect(ann.page.locator("#trouble")).to_be_hidden()


def test_a_quick_race_whose_rival_has_left_goes_on_to_the_next_by_itself(own_site, person):
    ann, gone, cy = person(own_site), own_site.visitor("Gone"), own_site.visitor("Cy")
    ann.wait_for_a_person()
    ann.sees("Looking for a rival")
    gone.post("/quick/", name="Gone")
    ann.sees("If your rival does not come")
    own_site.skip(8)
    cy.post("/quick/", name="Cy")
    own_site.get_ready([cy.connect(cy.wait_in_queue())])
    ann.has_cards()
    ann.sees("Cy")


def test_the_screen_stays_on_from_the_lobby_to_the_result(site, person):
    ann = person(site)
    ann.context.add_init_script(COUNT_WAKE_LOCKS)
    (bob,) = ann.race_against(site)
    assert ann.page.evaluate("held") == 1
    ann.switch_apps(away=True)
    ann.switch_apps(away=False)
    assert ann.page.evaluate("held") == 1
    bob.stop()
    ann.end_hand()
    ann.sees("A dead heat")
    assert ann.page.evaluate("held") == 0


def test_a_rematch_that_loads_on_a_phone_in_another_app_waits_for_its_player(site, person):
    ann = person(site)
    (bob,) = ann.race_against(site)
    bob.stop()
    ann.end_hand()
    bob.until("state", phase="finished")
    bob.send("rematch")
    lobby = bob.visitor.connect(bob.until("rematch")["code"])
    ann.context.add_init_script('Object.defineProperty(document, "hidden", {value: true, configurable: true})')
    sockets = []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    first = ann.code
    ann.press("Again")
    ann.page.wait_for_url(lambda url: first not in url)
    ann.wait_for_a_frame()
    assert [socket.url for socket in sockets if "/ws/m/" in socket.url] == []
    ann.switch_apps(away=False)
    lobby.until("state", phase="countdown")
