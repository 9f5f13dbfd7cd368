"""Forms as a page holds them."""

import re


def tokens(page, action=""):
    """The hidden fields against forgery and repeats, of the first form that posts to this address."""
    form = page[page.index(f'action="{action}"') :] if action else page
    return {name: re.search(rf'name="{name}" value="([^"]+)"', form)[1] for name in ("csrfmiddlewaretoken", "once")}
