"""URLs that may hold a password. No message about one repeats any part of it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

# A parser takes `user:12/ab@host` for a host, a port and a path.
SLASH_IN_THE_PASSWORD = re.compile(r"\w[\w+]*://[^/@]*:[^/@]*/[^?]*@")


def parsed(url: str, parse: Callable[[str], dict[str, Any]], example: str) -> dict[str, Any]:
    """The parser's own complaint is dropped, since it quotes what it could not read."""
    with suppress(ValueError, ImproperlyConfigured):
        if not SLASH_IN_THE_PASSWORD.match(url):
            return parse(url)
    raise ValueError(f"it must look like {example}. In a password, write / as %2F, ? as %3F, # as %23 and [ as %5B")


def without_password(url: str) -> str:
    parts = urlsplit(url)
    return parts.netloc.rpartition("@")[2] + parts.path
