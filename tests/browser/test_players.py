import json

from playwright.sync_api import expect

from tests.support.deals import RUN
from tests.support.pages import DESKTOP
from tests.support.visitor import PASSWORD


def test_from_guest_to_race_to_account_to_rated_race_to_profile_to_replay(own_site, person):
    ann, stranger = person(own_site), person(own_site, "Eve", DESKTOP)
    (bob,) = ann.race_against(own_site)
    ann.play(RUN)
    bob.stop()
    ann.end_hand()
    ann.press("Keep your games safe")
    ann.press("Sign up to keep your games")
    ann.finds_it_accessible()
    ann.page.get_by_label("Password", exact=True).fill(PASSWORD)
    ann.page.get_by_label("Password again").fill(PASSWORD)
    ann.press("Create my account")
    ann.sees("Ann won by 8")

    stranger.page.goto("/watch/")
    stranger.sees("Nobody is racing")
    rival = own_site.visitor("Rival")
    rival.sign_up()
    ann.wait_for_a_person()
    ann.sees("Looking for a rival")
    ann.finds_it_accessible()
    rival.post("/quick/")
    wire = rival.connect(rival.wait_in_queue())
    own_site.get_ready([wire])
    ann.has_cards()
    stranger.sees("rated")
    stranger.finds_it_accessible()
    stranger.page.locator("a.live").click()
    ann.sees("1 watching")
    ann.play_a_card()
    wire.stop()
    ann.end_hand()
    ann.sees("1605 +105")
    stranger.sees("Ann wins by 1")

    ann.page.goto("/me/")
    ann.sees("Rating 1605? after 1 rated race (still settling)")
    ann.finds_it_accessible()
    for path in ("/players/", "/accounts/login/", "/accounts/"):
        ann.page.goto(path)
        ann.finds_it_accessible()
    with ann.page.expect_download() as download:
        ann.press("Download my games")
    matches = json.loads(download.value.path().read_text())["matches"]
    assert sorted(match["seats"][match["you"]]["total"] for match in matches) == [27, 34]
    stranger.page.goto("/players/ANN/")
    stranger.page.get_by_role("link", name="Replay").last.click()
    board = "#gallery .frame:first-child"
    stranger.shows("Queen of diamonds", board=board)
    stranger.page.keyboard.press("ArrowRight")
    stranger.shows("Jack of spades", board=board)
    stranger.page.get_by_label("Speed").select_option("4")
    stranger.page.get_by_role("button", name="Play", exact=True).click()
    stranger.sees("Ann won by 8")
    stranger.page.get_by_label("Move", exact=True).fill("2")
    stranger.shows("Queen of clubs", board=board)
    stranger.finds_it_accessible()


def test_signing_in_from_another_tab_in_mid_race_keeps_the_seat(site, person):
    name = site.visitor("Annika").sign_up()
    ann = person(site)
    (bob,) = ann.race_against(site)
    ann.play("2")
    tab = ann.context.new_page()
    tab.goto("/accounts/login/")
    tab.get_by_label("Name").fill(name)
    tab.get_by_label("Password").fill(PASSWORD)
    tab.get_by_role("button", name="Sign in").click()
    bob.until("state", lambda state: state["seats"][0]["name"] == name)
    ann.play("7")
    bob.until("seat", moves="27")
    expect(ann.page.locator("#trouble")).to_be_hidden()
