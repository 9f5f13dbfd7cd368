"""Find what a code or a name stands for, as it was typed or linked."""

from collections.abc import Callable
from typing import TypeVar

from django.http import Http404, HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from games.core import clock
from games.core.protocol.codes import LENGTH, codes_in
from games.core.words import gettext_noop
from games.infrastructure.limits import Limit
from games.matches import access
from games.matches.changes import catch_up
from games.matches.finding import find_match
from games.matches.played import PlayedHand, PlayedHole
from games.models import Player, Tournament
from games.people.players.finding import account
from games.play.tournaments.finding import find_tournament
from games.web.visitors import address, visitor

Found = TypeVar("Found")
MOST_READINGS = 5
NO_MATCH = gettext_noop("No match has that code. It may be mistyped, or the race never started and was cleared away.")
NO_TOURNAMENT = gettext_noop("No tournament has that code. It may be mistyped.")


class Missing(Http404):
    """This is a 404 whose message is written for the visitor."""


def by_code(request: HttpRequest, typed: str, find: Callable[[str], Found | None], missing: str) -> Found:
    """Return what `find` finds for the code in the typed text, or raise `Missing`.

    `missing` is the message for a code that names nothing. It is marked for translation, and is translated here.
    """
    # The limit is checked before the look-up, or a guesser past the limit could still tell a hit from a miss.
    Limit.WRONG_CODES.check(address(request))
    codes = codes_in(typed)
    if not codes:
        shape = _("A code has %(length)s letters and digits, like K7M-2XD-9RA, and never 0, 1, I, L, O or U.")
        raise Missing(shape % {"length": LENGTH})
    # A word beside a code can be read as part of one, as in "5JC NSZ C27 see you". Each wrong reading is a guess.
    readings = codes if len(codes) <= MOST_READINGS else set()
    found = [each for code in readings if (each := find(code)) is not None]
    for _miss in range(len(readings) - len(found)):
        Limit.WRONG_CODES.spend(address(request))
    if len(found) == 1:
        return found[0]
    if len(codes) > 1:
        raise Missing(_("More than one part of that could be a code. Give the code by itself."))
    raise Missing(_(missing))


def visit_by_code(request: HttpRequest, typed: str) -> access.Visit:
    """Admit the visitor to the match with this code, and do whatever has fallen due in it before giving the visit."""
    match = by_code(request, typed, find_match, NO_MATCH)
    visit = access.visit(match, request.user.pk)
    if match.due_at is not None and match.due_at <= clock.now():
        catch_up(match.id)
        match.refresh_from_db()
    return visit


def hole_asked_for(request: HttpRequest, holes: list[PlayedHole]) -> PlayedHole:
    """Return the ended hole that the `hole` of a link or a form names, or the first hole if none is named."""
    asked = (request.POST or request.GET).get("hole", "").strip() or "1"
    for hole in holes:
        if str(hole.number) == asked:
            return hole
    raise Missing(_("That hand has not been played."))


def hand_asked_for(request: HttpRequest, hole: PlayedHole) -> PlayedHand:
    """Return the hand of the `seat` that a link or a form names. By default, return the visitor's own or the first."""
    asked = (request.POST or request.GET).get("seat", "").strip()
    if not asked:
        return hole.yours or hole.hands[0]
    for hand in hole.hands:
        if str(hand.racer.number) == asked:
            return hand
    raise Missing(_("Nobody sat in that seat."))


def player_named(request: HttpRequest, name: str | None) -> Player:
    """Return the account that an address names or, with no name, the visitor."""
    player = visitor(request) if name is None else account(name[:100])
    if player is None:
        raise Missing(_("No player has an account by that name. A guest’s profile is theirs alone to see."))
    return player


def tournament_at(request: HttpRequest, code: str, number: int | None = None) -> Tournament:
    return by_code(request, code, lambda code: find_tournament(code, number), NO_TOURNAMENT)


def next_page(request: HttpRequest) -> str:
    """Return the page that a link or a form names as `next`, or the home page unless that is a path on this site."""
    path = request.POST.get("next") or request.GET.get("next", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None) else "/"
