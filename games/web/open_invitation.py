"""A newcomer who tries a hand first leaves an invitation open. Their session keeps the way back to it."""

from typing import NamedTuple

from django.http import HttpRequest

from games.core import clock

KEY = "open_invitation"
OPEN_FOR_MS = 3_600_000


class OpenInvitation(NamedTuple):
    path: str  # the page that invited them
    match_code: str  # the match whose socket tells whether a friend is waiting
    until: int


def keep(request: HttpRequest, path: str, match_code: str) -> None:
    request.session[KEY] = OpenInvitation(path, match_code, clock.now() + OPEN_FOR_MS)


def find(request: HttpRequest) -> OpenInvitation | None:
    """Return the invitation that the visitor has left open within the last hour, and has not taken up."""
    kept = OpenInvitation(*request.session[KEY]) if KEY in request.session else None
    return kept if kept and clock.now() < kept.until else None


def forget(request: HttpRequest) -> None:
    request.session.pop(KEY, None)
