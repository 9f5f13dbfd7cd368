"""The link that brings a friend in: copied, and scanned."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.deals import CLEAR, DEAL
from tests.support.pages import Person
from tests.support.programs import headless_shell_options

# Browsers count loopback addresses as secure, and this name as they would an address on the Wi-Fi.
PLAIN_HTTP = "http://golf.test"

on_either_table = pytest.mark.parametrize("table", ["dark", "light"])


@pytest.fixture
def ann_on_plain_http(new_site, browser_type, tmp_path):
    with new_site(tmp_path, GOLF_PUBLIC_URL=PLAIN_HTTP) as site:
        options = headless_shell_options()
        options["args"] += [f"--host-resolver-rules=MAP golf.test 127.0.0.1:{site.port}", "--no-proxy-server"]
        with browser_type.launch(**options) as browser:
            ann = Person(browser, PLAIN_HTTP, "Ann")
            yield site, ann
            ann.leave()
    assert ann.faults == []


def sit_at(table, person):
    person.page.goto("/")
    if table == "light":
        person.prefer("Light table")


def scan(person):
    """What a camera reads off the screen, with the QR code in view."""
    person.page.get_by_role("img", name="QR code").scroll_into_view_if_needed()
    screen = Image.open(BytesIO(person.page.screenshot()))
    # By default the reader makes out even black on dark green, which is too much to ask of a phone.
    strictly = {"binarizer": zxingcpp.Binarizer.FixedThreshold, "try_invert": False}
    return [code.text for code in zxingcpp.read_barcodes(screen, formats=zxingcpp.QRCode, **strictly)]


def invitation_to(site, code):
    ((invitation,),) = site.query(f"SELECT invitation FROM games_club WHERE code = '{code}'")
    return f"/i/{invitation}/"


def test_the_link_is_copied_on_plain_http(ann_on_plain_http):
    site, ann = ann_on_plain_http
    ann.host()
    path = invitation_to(site, ann.code)
    assert ann.page.evaluate("isSecureContext") is False
    assert ann.page.evaluate("'clipboard' in navigator") is False
    ann.press("Copy link")
    ann.sees("Copied")
    ann.page.goto("/")
    field = ann.page.get_by_label("Have a friend’s code?")
    field.press("ControlOrMeta+V")
    expect(field).to_have_value(PLAIN_HTTP + path)


@on_either_table
def test_the_qr_code_in_a_lobby_scans_as_its_link(site, person, table):
    ann = person(site)
    sit_at(table, ann)
    ann.host()
    ann.sees("Open seat")
    assert scan(ann) == [site.url + invitation_to(site, ann.code)]


@on_either_table
def test_the_qr_code_of_a_challenge_scans_as_its_link(site, person, table):
    code, wire = site.race(["Ann"], deal=DEAL)
    wire.send("move", hole=1, moves=CLEAR)
    wire.until("state", phase="finished")
    path = f"/c/{wire.visitor.follow(f'/m/{code}/challenge/')}/"
    ann = person(site)
    ann.context.add_cookies([{"name": "sessionid", "value": wire.visitor.http.cookies["sessionid"], "url": site.url}])
    sit_at(table, ann)
    ann.page.goto(path)
    assert scan(ann) == [site.url + path]
