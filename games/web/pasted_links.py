"""A chat app can take whatever follows a link in a message, such as a bracket or a space, for part of that link."""

import re

from django.http import HttpRequest
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

_TAIL_OF_A_QUERY = re.compile(r"(?:%20|[()\]!,.;:?*_'])+$")
_WORDS_AFTER_A_PATH = re.compile(r"(?<=/)[^\w/\s]*\s[^/]*/?$")
_END_OF_A_NAME = re.compile(r"^/players/[^/]*[._'·-]/?$")  # An account's name may end so, and then is not another's.
LONGEST = 500


def link_without_its_tail(request: HttpRequest) -> str | None:
    """Return the address of a page that this one would be but for its last punctuation, or None if there is none."""
    asked, query = request.path, request.META.get("QUERY_STRING", "")
    if len(asked) + len(query) > LONGEST:
        return None
    if query:
        bare_query = _TAIL_OF_A_QUERY.sub("", query)
        return f"{escape_uri_path(asked)}?{bare_query}" if bare_query != query and is_valid_path(asked) else None
    bare = re.sub(r"[\W_]+$", "", _WORDS_AFTER_A_PATH.sub("", asked))
    if bare == asked.rstrip("/") or _END_OF_A_NAME.match(asked):
        return None
    return next((escape_uri_path(path) for path in (f"{bare}/", bare) if is_valid_path(path)), None)
