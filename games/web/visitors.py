"""Find out who is asking, make them a guest when they need to be a player, and limit their new matches."""

from django.contrib.auth import login
from django.http import HttpRequest

from games.core.protocol.refusals import Cause, Refused
from games.infrastructure.limits import Limit
from games.lifecycle.naming import rename_oneself
from games.models import Player
from games.people.players import sessions
from games.people.players.guests import new_guest
from games.web.device import carry_into_the_new_session

BACKEND = "django.contrib.auth.backends.AllowAllUsersModelBackend"


def visitor(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def signed_in(request: HttpRequest) -> Player:
    """Return the player who is asking, in a view that only a signed-in player can reach."""
    assert isinstance(request.user, Player)
    return request.user


def address(request: HttpRequest) -> str:
    return str(request.META["REMOTE_ADDR"])


def as_player(request: HttpRequest, name: str, limit: Limit = Limit.GUESTS) -> Player:
    """Return the visitor as a player, making them a guest if they are none yet. Call it only for a valid POST."""
    if player := visitor(request):
        if name and not player.is_named:
            rename_oneself(player, name)
        return player
    refuse_the_blocked(request)
    limit.spend(address(request))
    guest = new_guest(name)
    # Signing in renews the CSRF token, which would void the forms in the visitor's other tabs. A new guest has
    # nothing that an old token could be used against.
    token = request.META.get("CSRF_COOKIE")
    begin_a_session(request, guest)
    if token:
        request.META["CSRF_COOKIE"] = token
    return guest


def begin_a_session(request: HttpRequest, player: Player) -> None:
    login(request, player, backend=BACKEND)
    carry_into_the_new_session(request, player)


def refuse_the_blocked(request: HttpRequest) -> None:
    """Refuse a blocked player's browser a new identity, with which they would be back at once."""
    if sessions.is_blocked(request.session):
        raise Refused(Cause.BLOCKED)


def limit_new_matches(request: HttpRequest) -> None:
    Limit.MATCHES.spend(address(request))
    if player := visitor(request):
        Limit.OWN_MATCHES.spend(player.id)
