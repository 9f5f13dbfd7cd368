"""A person in Chromium who reads the site in another language."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.pages import Person
from tests.support.visitor import PASSWORD


class Reader(Person):
    """Finds controls by what they do, since their labels are not English, and notes each Latin text that it meets."""

    def __init__(self, browser, site, name, **options):
        super().__init__(browser, site.url, name, reduced_motion="reduce", **options)
        self.texts = set()
        self.context.expose_function("reportText", self._note_text)
        self.context.add_init_script(path=Path(__file__).with_name("watch-for-latin.js"))
        self.context.add_init_script(path=Path(__file__).with_name("find-cut-off.js"))
        self.page.on("console", self._note_broken_drawing)

    def _note_text(self, text):
        self.texts.add(" ".join(text.split()))

    def _note_broken_drawing(self, line):
        """A coordinate with a decimal comma gives this."""
        if re.search(r"<\w+> attribute", line.text):
            self.faults.append(line.text)

    def visit(self, *paths):
        for path in paths:
            assert self.page.goto(path).status < 500

    def click(self, selector):
        self.page.locator(selector).filter(visible=True).first.click()

    def open_everything(self):
        self.page.locator("details").evaluate_all("(all) => all.forEach((section) => { section.open = true; })")

    def wait_for(self, selector):
        expect(self.page.locator(selector).filter(visible=True).first).to_be_visible()

    def post(self, path, **fields):
        """As a form of the open page would."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.context.cookies()}
        fields = {"csrfmiddlewaretoken": cookies.get("csrftoken", ""), **fields}
        send = """([action, fields]) => {
            const form = Object.assign(document.createElement("form"), {action, method: "post"});
            for (const [name, value] of Object.entries(fields)) {
                form.append(Object.assign(document.createElement("input"), {name, value}));
            }
            document.body.appendChild(form).submit();
        }"""
        with self.page.expect_navigation() as navigation:
            self.page.evaluate(send, [path, fields])
        assert navigation.value.status < 500

    def begin(self, path="/m/", **fields):
        """Post a form that leads to a match, and return the code."""
        self.post(path, name=self.name, **fields)
        assert "/m/" in self.page.url
        return self.code

    def sign_up(self, **fields):
        self.post("/accounts/signup/", username=self.name, password1=PASSWORD, password2=PASSWORD, **fields)

    def get_ready(self):
        self.click('#ready[aria-disabled="false"], #ready:not([aria-disabled])')

    def end_hand(self):
        self.click('[data-dialog="confirm-stop"]')
        self.click('[data-act="stop"]')

    def finds_cut_off(self):
        self.open_everything()
        self.wait_for_a_frame()
        return self.page.evaluate("findCutOff()")
