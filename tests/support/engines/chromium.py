"""Chromium, through Playwright."""

from contextlib import closing, contextmanager

from playwright.sync_api import Error

from tests.support.engines import HEIGHT, WIDTH
from tests.support.programs import chromium_options

# Some of its services have no switch, but they cannot start without looking a name up.
QUIET = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


@contextmanager
def chromium(playwright):
    options = chromium_options()
    options["args"] += QUIET
    with closing(playwright.chromium.launch(**options)) as browser:
        yield Chromium(browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}))


class Chromium:
    def __init__(self, page):
        self._page = page

    def open(self, url):
        self._page.goto(url)

    def evaluate(self, function, *arguments):
        try:
            return self._page.evaluate(f"(values) => ({function})(...values)", list(arguments))
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return None

    def click_at(self, x, y):
        self._page.mouse.click(x, y)

    def type(self, text):
        self._page.keyboard.type(text)

    def download(self, start):
        with self._page.expect_download() as download:
            start()
        return download.value.path()

    def screenshot(self, path):
        self._page.screenshot(path=path)
