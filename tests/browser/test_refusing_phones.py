"""Phones and networks that refuse what a page asks for."""

from playwright.sync_api import expect

# Like WebKit, this refuses the lock until a tap asks for it.
WAKE_LOCK = """if (navigator.wakeLock) {
  let isInATap = false;
  addEventListener("pointerup", () => { isInATap = true; }, { capture: true });
  navigator.wakeLock.request = async () => {
    window.asked = true;
    if (!isInATap) throw new DOMException("", "NotAllowedError");
    window.isAwake = true;
    return new EventTarget();
  };
}"""
NO_WAY_BUT_A_SELECTION = """if (navigator.clipboard) {
  navigator.clipboard.writeText = () => new Promise(() => {});
  navigator.share = async () => { throw new DOMException("", "NotAllowedError"); };
  addEventListener("copy", () => { window.copied = document.activeElement.value; });
}"""
SOCKETS_LEAD_NOWHERE = """{
  const Real = WebSocket;
  window.WebSocket = class extends Real {
    constructor(url) { super(window.isOpenAgain ? url : url.replace("/ws/", "/nowhere/")); }
  };
}"""


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_touch(site, person):
    ann = person(site)
    ann.context.add_init_script(WAKE_LOCK)
    ann.open_a_new_lobby(site)
    ann.page.wait_for_function("() => window.asked")
    assert ann.page.evaluate("window.isAwake") is None
    ann.page.locator("h1#players").tap()
    ann.page.wait_for_function("() => window.isAwake")


def test_preferences_outlast_the_browsers_storage_and_those_of_the_last_release_are_taken_over(site, person):
    ann = person(site)
    ann.page.goto("/")
    ann.page.evaluate("localStorage.setItem('preferences', 'light')")
    with ann.page.expect_response("**/preferences/"):
        ann.page.reload()
    with ann.page.expect_response("**/preferences/"):
        ann.prefer("Unsteady hands")
    ann.page.evaluate("localStorage.clear()")
    ann.page.reload()
    expect(ann.page.locator("html.light.steady")).to_be_attached()


def test_a_preference_that_is_changed_with_no_network_is_not_undone_by_the_next_page(site, person):
    ann = person(site)
    ann.page.goto("/")
    with ann.page.expect_response("**/preferences/"):
        ann.prefer("Light table")
    ann.context.set_offline(True)
    ann.prefer("Unsteady hands")
    ann.context.set_offline(False)
    with ann.page.expect_response("**/preferences/"):
        ann.page.reload()
    expect(ann.page.locator("html.light.steady")).to_be_attached()


def test_a_page_that_was_open_keeps_the_preferences_that_were_set_on_another_device(site, person):
    phone, desktop = person(site), person(site)
    phone.open_a_new_lobby(site)
    desktop.context.add_cookies(phone.context.cookies())
    desktop.page.goto("/learn/")
    for device, label in ((phone, "Light table"), (phone, "Unsteady hands"), (desktop, "Left-handed")):
        with device.page.expect_response("**/preferences/"):
            device.prefer(label)
    phone.page.reload()
    expect(phone.page.locator("html.light.steady.left-handed")).to_be_attached()


def test_sockets_that_are_refused_while_pages_load_are_named_as_the_cause(site, person):
    ann = person(site)
    ann.context.add_init_script(SOCKETS_LEAD_NOWHERE)
    ann.open_a_new_lobby(site)
    ann.sees("blocks WebSockets. Try mobile data, or tell the site’s host.")
    ann.page.evaluate("window.isOpenAgain = true")
    expect(ann.page.locator("#trouble")).to_be_hidden()


def test_a_link_is_copied_although_the_share_sheet_is_refused_and_the_clipboard_never_answers(site, person):
    ann = person(site)
    ann.context.add_init_script(NO_WAY_BUT_A_SELECTION)
    ann.open_a_new_lobby(site)
    ann.press("Send the link")
    ann.sees("Copied")
    assert ann.page.evaluate("window.copied") == ann.page.locator("#link").input_value()


def test_the_language_button_gives_up_on_a_link_that_has_died(site, person):
    ann = person(site)
    ann.page.clock.install()
    ann.page.goto("/learn/")
    ann.page.route("**/setlang/", lambda route: None)
    ann.press("Preferences")
    with ann.page.expect_request("**/setlang/"):
        ann.press("Deutsch")
    ann.page.clock.fast_forward(8000)
    ann.sees("The language cannot be changed just now")
