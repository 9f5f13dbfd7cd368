"""Reading a challenge's page."""

import re


def table_of(page):
    """Each row's place, name, score and time."""
    cells = r'<td>(\w+)</td>.*?<bdi[^>]*>(.*?)</bdi>.*?"number">(.*?)</td>.*?"number">(.*?)</td>'
    return re.findall(cells, page, re.DOTALL)
