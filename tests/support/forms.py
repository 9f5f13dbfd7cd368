"""Forms as a page holds them."""

import html
import re
from html.parser import HTMLParser


def tokens(page, action=""):
    """The hidden fields against forgery and repeats, of the first form that posts to this address."""
    form = page[page.index(f'action="{action}"') :] if action else page
    return {name: re.search(rf'name="{name}" value="([^"]+)"', form)[1] for name in ("csrfmiddlewaretoken", "once")}


def words_of(response):
    """Return a page's text, with no markup and single spaces."""
    shown = re.sub(r"<(script|svg)\b.*?</\1>|</?bdi[^>]*>", "", response.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", shown)).split())


class OpenForm(HTMLParser):
    """A page's form, as it was when the page was opened. With no `action`, it is the one that posts to the page."""

    def __init__(self, client, path, action=None):
        super().__init__()
        self.client, self.path, self.action = client, path, action
        self.fields = {}
        self._is_inside, self._select = False, None
        self.feed(client.get(path).text)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "form":
            self._is_inside = attributes.get("method") == "post" and attributes.get("action") == self.action
            if self._is_inside and self.action:
                self.fields = {}  # Of two forms with one action, the last is taken.
        elif tag == "select":
            self._select = attributes["name"]
        elif self._is_inside and tag == "option" and "selected" in attributes:
            self.fields[self._select] = [attributes["value"]]
        elif self._is_inside and tag == "input" and attributes.get("type") != "submit":
            is_a_box = attributes.get("type") in ("checkbox", "radio")
            if not is_a_box or "checked" in attributes:
                self.fields.setdefault(attributes["name"], []).append(attributes.get("value", "on" if is_a_box else ""))

    def handle_endtag(self, tag):
        if tag == "form":
            self._is_inside = False

    def save(self, **changes):
        """Send the form with these changes. An empty list unticks a box."""
        return self.client.post(self.action or self.path, self.fields | changes)
