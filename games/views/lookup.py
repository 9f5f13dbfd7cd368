"""From a code, as it was typed or linked, to what it names."""

from collections.abc import Callable
from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest

from games import clock
from games.limits import Limit
from games.models import Challenge, Match
from games.protocol.codes import LENGTH, codes_in
from games.protocol.table import Seat
from games.queries.challenges import find_challenge
from games.queries.days import is_sealed
from games.queries.matches import find_match
from games.queries.results import PlayedHole
from games.services.changes import catch_up
from games.views.visitors import address

Found = TypeVar("Found")
NO_MATCH = "No match has that code. It may be mistyped, or the race never started and was cleared away."


class Missing(Http404):
    """A 404 whose message is written for the visitor."""


class Sealed(PermissionDenied):
    """Someone else's attempt at a daily deal."""


def by_code(request: HttpRequest, typed: str, find: Callable[[str], Found | None], missing: str) -> Found:
    # Checked before the look-up, or a guesser past the limit could still tell a hit from a miss.
    Limit.WRONG_CODES.check(address(request))
    codes = codes_in(typed)
    if len(codes) > 1:
        raise Missing("More than one part of that could be a code. Give the code by itself.")
    if not codes:
        raise Missing(f"A code has {LENGTH} letters and digits, like K7M-2XD-9RA, and never 0, 1, I, L, O or U.")
    found = find(codes.pop())
    if found is None:
        Limit.WRONG_CODES.spend(address(request))
        raise Missing(missing)
    return found


def match_by_code(request: HttpRequest, typed: str) -> Match:
    match = by_code(request, typed, find_match, NO_MATCH)
    if is_sealed(match.id, match.sealed_until, request.user.pk):
        raise Sealed
    if match.due_at is not None and match.due_at <= clock.now():
        catch_up(match.id)
        match.refresh_from_db()
    return match


def challenge_by_code(request: HttpRequest, typed: str) -> Challenge:
    return by_code(request, typed, find_challenge, "No challenge has that code. It may be mistyped, or withdrawn.")


def hole_asked_for(request: HttpRequest, holes: list[PlayedHole]) -> PlayedHole:
    """By the `hole` of a link or a form, among those that have ended. The first, if none is named."""
    asked = (request.POST or request.GET).get("hole", "").strip() or "1"
    for hole in holes:
        if str(hole.number) == asked:
            return hole
    raise Missing("That hole has not been played.")


def seat_asked_for(request: HttpRequest, hole: PlayedHole) -> Seat:
    """By `seat`. If none is named, the visitor's own, or the first."""
    table, asked = hole.table, (request.POST or request.GET).get("seat", "").strip()
    if not asked:
        return table.seat_of(request.user.pk) or table.seats[0]
    for seat in table.seats:
        if str(seat.number) == asked:
            return seat
    raise Missing("Nobody sat in that seat.")
