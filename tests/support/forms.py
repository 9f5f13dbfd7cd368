"""Forms as a page holds them."""

import html
import re


def tokens(page, action=""):
    """The hidden fields against forgery and repeats, of the first form that posts to this address."""
    form = page[page.index(f'action="{action}"') :] if action else page
    return {name: re.search(rf'name="{name}" value="([^"]+)"', form)[1] for name in ("csrfmiddlewaretoken", "once")}


def words_of(response):
    """Return a page's text, with no markup and single spaces."""
    shown = re.sub(r"<(script|svg)\b.*?</\1>|</?bdi[^>]*>", "", response.text, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", shown)).split())
