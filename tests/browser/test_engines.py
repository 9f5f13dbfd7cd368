"""The other browser tests run in Chromium alone. This one takes the main path through each engine."""

import json
from functools import reduce

import pytest

from games.core.rules.position import Position
from games.core.rules.rule import Rule
from tests.support.deals import CARDS, CLEAR, DEAL, RUN
from tests.support.engines.chromium import chromium
from tests.support.engines.firefox import firefox
from tests.support.engines.user import User
from tests.support.engines.webkit import webkit
from tests.support.offline import IS_KEPT, KEPT_HAND, opening_of
from tests.support.programs import eventually

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def site(new_site, tmp_path_factory):
    """A server for this file alone, whose pages keep their faults."""
    with new_site(tmp_path_factory.mktemp("site"), DJANGO_SETTINGS_MODULE="tests.support.engines.settings") as site:
        yield site
    assert "Traceback" not in site.log


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def driver(request, playwright, tmp_path):
    """It leaves a picture of the last screen in the test's temporary folder."""
    engines = {"chromium": chromium(playwright), "firefox": firefox(tmp_path), "webkit": webkit(tmp_path)}
    with engines[request.param] as driver:
        yield driver
        driver.screenshot(tmp_path / "last-screen.png")


def after(line):
    return reduce(Position.after, line, Position.opening(CARDS, Rule.STANDARD))


def start_a_race(site, ann):
    """Gives the rival's socket, once the cards are dealt."""
    ann.driver.open(f"{site.url}/new/")
    ann.fill("name", "Ann")
    ann.fill("deal", str(DEAL))
    ann.press("Race a friend")
    ann.sees("Open seat")
    code = ann.driver.evaluate("() => location.pathname").split("/")[2]
    bob = site.visitor("Bob")
    bob.join(code)
    wire = bob.connect(code)
    ann.sees("Everyone is in")
    ann.press("Ready")
    site.get_ready([wire])
    ann.sees_position(after(""))
    return wire


def check_the_size_of_the_cards(ann):
    width, height = ann.driver.evaluate("() => [innerWidth, innerHeight]")
    cards = ann.measure("#own .column .card")
    assert len(cards) == 35
    for card in cards:
        assert width / 20 < card["width"] < width / 7
        assert 1.2 < card["height"] / card["width"] < 1.6
        assert 0 <= card["left"] < card["right"] <= width
        assert 0 <= card["top"] < card["bottom"] <= height


def clear_the_columns(ann):
    for made, move in enumerate(CLEAR):
        ann.sees_position(after(CLEAR[:made]))
        ann.tap(move)
    ann.sees("You cleared the columns!")


def step_through_the_replay(ann):
    ann.press("Look back")
    ann.press("Replay")
    for made in (1, 2, 3):
        ann.click("#forward")
        ann.sees_position(after(CLEAR[:made]), board="#gallery .frame:nth-child(1)")


def download_the_games(site, ann):
    ann.driver.open(f"{site.url}/accounts/")
    file = ann.driver.download(lambda: ann.press("Download my games"))
    return json.loads(file.read_text())


def play_with_the_server_stopped(site, ann):
    eventually(lambda: ann.driver.evaluate(IS_KEPT))
    site.kill()
    try:
        ann.driver.evaluate("() => location.assign('/')")  # Firefox's driver would report the request that failed.
        ann.sees("Off the record")
        position = opening_of(eventually(lambda: ann.driver.evaluate(KEPT_HAND)))  # The script deals after the page.
        ann.tap("d")
        ann.driver.evaluate("() => location.assign('/offline/')")
        eventually(lambda: ann.driver.evaluate("() => location.pathname") == "/offline/")
        ann.sees_position(position.draw())
        ann.press("Undo")
        ann.sees_position(position)
    finally:
        site.start()


def test_a_race_can_be_played_from_the_home_page_to_its_download(driver, site):
    ann = User(driver)
    bob = start_a_race(site, ann)
    check_the_size_of_the_cards(ann)

    clear_the_columns(ann)
    bob.move(RUN)
    bob.send("stop", hole=1)
    ann.sees("You win by 31", within="#result")

    step_through_the_replay(ann)
    (match,) = download_the_games(site, ann)["matches"]
    assert [hand["moves"] for hand in match["holes"][0]["hands"]] == [CLEAR, RUN]
    play_with_the_server_stopped(site, ann)
    assert ann.faults() == []
