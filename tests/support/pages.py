"""A person in Chromium."""

import re
import time
from contextlib import suppress

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.support.deals import DEAL

PHONE, DESKTOP = (360, 640), (1280, 800)
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SET_STOPWATCH = """([speed, skipped]) => {
    const real = () => Performance.prototype.now.call(performance);
    const [from, reading] = [real(), performance.now() + skipped];
    performance.now = () => reading + (real() - from) * speed;
}"""
expect.set_options(timeout=20_000)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def best_line(site, code):
    """Of a secret deal, which is the only kind that leaves a ghost."""
    match = f"SELECT id FROM games_match WHERE code = '{code}'"
    return site.query(f"SELECT best_line FROM games_hole WHERE match_id = ({match})")[0][0]


class Person:
    def __init__(self, browser, url, name, size=PHONE, **options):
        self.name = name
        self.faults = []
        self._last_move = None
        options.setdefault("reduced_motion", "reduce")  # Without a GPU, drawing motion takes most of a page's CPU.
        options.setdefault("service_workers", "block")  # Each would fetch the offline table after the first hand.
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(base_url=url, viewport=viewport, has_touch=min(size) < 500, **options)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))

    @property
    def code(self):
        return self.page.url.split("/")[4]

    def control(self, name):
        button, link = (self.page.get_by_role(role, name=re.compile(rf"^{name}\b")) for role in ("button", "link"))
        return button.or_(link).first

    def press(self, name):
        self.control(name).click()

    def press_twice(self, name, apart_ms=200):
        """On one spot of the screen, whatever is there by the second time."""
        self.control(name).click(trial=True)
        self.tap_twice_at(*middle(self.control(name)), apart_ms=apart_ms)

    def tap_twice_at(self, x, y, apart_ms):
        """Each tap carries its own time, so that the page finds them this far apart however busy the machine is."""
        devtools, start = self.context.new_cdp_session(self.page), time.time()
        for count, delay in ((1, 0), (2, apart_ms / 1000)):
            self.page.wait_for_timeout(max(0, start + delay - time.time()) * 1000)
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                devtools.send("Input.dispatchMouseEvent", event | {"timestamp": start + delay})

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def give_name(self):
        self.page.wait_for_load_state()
        if self.page.get_by_label("Your name").count():
            self.page.get_by_label("Your name").fill(self.name)

    def open(self, section):
        """Open a section that is folded away, unless it is open."""
        summary = self.page.locator("summary").filter(has_text=re.compile(rf"^\s*{section}\s*$"), visible=True)
        if not summary.evaluate("(summary) => summary.parentElement.open"):
            summary.click()

    def host(self, button="Race a friend", deal=DEAL, seats=None, **choices):
        """Make a match on the page for one's own terms, and return its path."""
        self.page.goto("/new/")
        self.give_name()
        self.page.get_by_label("Deal number").fill(str(deal or ""))
        for field, value in choices.items():
            self.page.locator(f"select[name={field}]").select_option(str(value))
        self.press(button)
        self.page.wait_for_url("**/m/*/")
        if seats:
            self.press("Change")
            self.page.locator("select[name=seats]").select_option(str(seats))
            self.press("Save")
            expect(self.page.locator("#seats li")).to_have_count(seats)
        return f"/m/{self.code}/"

    def invite(self):
        """Press "Race a friend" on the home page, and give a name if that is asked for."""
        asks_for_a_name = self.control("Race a friend").get_attribute("href")
        self.press("Race a friend")
        if asks_for_a_name:
            self.page.get_by_label("Your name").fill(self.name)
            self.press("Race a friend")

    def wait_for_a_person(self):
        """Join the queue of Race now, in such a way that no recording or bot stands in."""
        self.page.goto("/new/")
        self.give_name()
        self.press("Wait for a person")
        self.sees("Looking for a rival")

    def host_with_a_friend(self, site, **choices):
        """Open a lobby in which Bob is waiting on a bare socket, so that it offers Ready. Return that socket."""
        self.host(**choices)
        (bob := site.visitor("Bob")).join(self.code)
        wire = bob.connect(self.code)
        self.sees_that("Bob", "Here")
        return wire

    def join(self, path):
        self.page.goto(path)
        self.give_name()
        self.press("Join the race")

    def become(self, visitor):
        """Carry on in the browser what a visitor began without one."""
        cookie = {"name": "sessionid", "value": visitor.http.cookies["sessionid"], "url": visitor.site.url}
        self.context.add_cookies([cookie])

    def sees_that(self, name, status):
        """A lobby shows a status only while its own socket is open."""
        row = self.page.locator("#seats li").filter(has_text="You" if name == self.name else name)
        expect(row.locator(".status")).to_have_text(status)

    def is_seated(self):
        """On the page that was written for a racer. The one before it would lose a tap as it reloads."""
        expect(self.page.locator("body[data-seated]")).to_be_attached()

    def knock(self):
        self.give_name()
        self.press("Knock")
        self.sees("You have knocked")

    def answer_the_door(self, answer):
        self.press("Someone is knocking")
        self.press(answer)

    def say(self, phrase):
        self.press("Say something")
        self.press(phrase)

    def open_a_new_lobby(self, site, deal=DEAL, **choices):
        """Make a match as `host` does, but without loading its page in the browser, and return its code."""
        visitor, session = site.visitor(self.name), self._session()
        if session:
            visitor.http.cookies.set("sessionid", session, domain="127.0.0.1")
        code = visitor.create(friend="on", deal=deal or "", **choices)
        self.become(visitor)
        self.page.goto(f"/m/{code}/")
        return code

    def race_against(self, site, names=("Bob",), **choices):
        """Host a race in the browser against rivals on bare sockets, and return those once the cards are dealt."""
        code = self.open_a_new_lobby(site, seats=len(names) + 1, **choices)
        wires = []
        for name in names:
            rival = site.visitor(name)
            rival.join(code)
            wires.append(rival.connect(code))
        self.press("Ready")
        site.get_ready(wires)
        self.has_cards()
        return wires

    def another_tab(self, site):
        """A bare socket on the match that is open, with this person's session."""
        tab = site.visitor()
        tab.http.cookies.set("sessionid", self._session())
        return tab.connect(self.code)

    def _session(self):
        return next((cookie["value"] for cookie in self.context.cookies() if cookie["name"] == "sessionid"), None)

    def watch(self, code):
        self.page.goto(f"/m/{code}/")
        expect(self.page.locator("#gallery .followed .exposed").first).to_be_visible()

    def take_over(self, wire, code):
        """Carry on at the table for a racer who has a bare socket."""
        self.become(wire.visitor)
        self.page.goto(f"/m/{code}/")
        self.has_cards()

    def has_cards(self):
        expect(self.page.locator("#own .exposed").first).to_be_visible()
        expect(self.page.locator("#tools")).to_be_visible()

    def middle_of(self, move):
        return middle(self.page.locator(f'#own [data-move="{move}"]'))

    def tap(self, move):
        self.page.locator(f'#own [data-move="{move}"]').click()

    def wait_out_a_double_click(self):
        self.page.wait_for_timeout(410)

    def play(self, line, act=None):
        """At a pace that is never taken for a bounce."""
        act = act or self.tap
        for move in line:
            if move == self._last_move:
                self.page.wait_for_timeout(410 if move == "d" else 130)
            self._last_move = move
            if move != "d":
                act(move)
                continue
            label = self.page.locator("#own .stock").get_attribute("aria-label")
            act(move)
            expect(self.page.locator("#own .stock")).not_to_have_attribute("aria-label", label)
            expect(self.page.locator("#own .waste")).not_to_have_attribute("aria-label", "Waste: face down")

    def play_a_card(self):
        """On a deal that the test does not know: draw until a card fits, and play it."""
        while not (column := self.page.locator("#own .column.playable")).count():
            self.wait_out_a_double_click()
            self.play("d")
            expect(self.page.locator("#say")).not_to_have_text("Drawing…")
            self.wait_for_a_frame()
        column.first.click()

    def shows(self, waste, stock=None, board="#own"):
        expect(self.page.locator(f"{board} .waste")).to_have_attribute("aria-label", f"Waste: {waste}")
        if stock is not None:
            expect(self.page.locator(f"{board} .stock")).to_have_attribute("aria-label", f"Stock, {stock} left")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.wait_for_a_frame()

    def wait_for_a_frame(self):
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def set_stopwatch(self, *, speed, skip_ms=0):
        """The one by which the open page times what it shows. Its timers, and so its requests, keep to real time."""
        self.page.evaluate(SET_STOPWATCH, [speed, skip_ms])

    def switch_apps(self, *, away):
        """Headless Chromium never hides a page, so this tells the page what a browser would."""
        self.page.evaluate(SET_HIDDEN, away)

    def finds_it_accessible(self):
        """By axe, and with nothing that sticks out sideways."""
        self.page.evaluate("document.getAnimations().forEach((motion) => motion.cancel())")
        # Forced colours are the system's to choose, and axe would measure the text in the colour that they replace.
        is_forced = self.page.evaluate("matchMedia('(forced-colors: active)').matches")
        rules = {"color-contrast": {"enabled": not is_forced}}
        found = Axe().run(self.page, options={"resultTypes": ["violations"], "rules": rules})
        assert not found.violations_count, found.generate_report()
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def finds_it_accessible_in_every_look(self):
        """By night, on the light table, with forced colours, and by day."""
        looks = (("dark", False, "none"), ("dark", True, "none"), ("light", False, "active"), ("light", False, "none"))
        for scheme, is_light, forced_colors in looks:
            self.page.emulate_media(color_scheme=scheme, forced_colors=forced_colors)
            expect(self.page.locator("html.night")).to_have_count(int(scheme == "dark"))
            self.page.locator("html").evaluate("(root, isLight) => root.classList.toggle('light', isLight)", is_light)
            self.finds_it_accessible()

    def prefer(self, *labels):
        self.press("Preferences")
        for label in labels:
            self.page.get_by_label(label).check()
        self.press("Done")

    def weigh_afresh(self):
        """Load the table again with nothing cached. Gives the bytes that each URL took on the wire, headers too."""
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        requests = []
        self.page.on("request", lambda request: requests.append(request))
        self.page.reload()
        self.has_cards()
        sizes = {request.url: request.sizes() for request in requests}
        return {url: size["responseBodySize"] + size["responseHeadersSize"] for url, size in sizes.items()}

    def leave(self):
        """Closing a context while one of its pages is navigating can hang for good, so each is stopped first."""
        for page in self.context.pages:
            with suppress(Error):
                page.goto("about:blank")
        self.context.close()

    def end_hand(self):
        self.press("End my hand")
        self.press("End it")
