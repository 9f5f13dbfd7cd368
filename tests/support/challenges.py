"""Reading a challenge's page."""

import re


def table_of(page):
    """Each row's place, name, score and time."""
    cells = r'class="badge[^>]*>(\w+)<.*?<bdi[^>]*>(.*?)</bdi>.*?"note">\s*(?:in (\S+))?.*?class="display[^>]*>(.*?)<'
    return [(place, name, score, time) for place, name, time, score in re.findall(cells, page, re.DOTALL)]
