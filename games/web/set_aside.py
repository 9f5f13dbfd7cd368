"""On a shared device, a guest's session is set aside while somebody else plays. A cookie keeps the way back to it."""

from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token

from games.core.protocol.refusals import Cause, Refused
from games.lifecycle import steps
from games.models import Player
from games.people.players import sessions
from games.people.players.sessions import SessionStore
from games.play.notifications import subscriptions
from games.web.visitors import visitor

COOKIE = f"{settings.SESSION_COOKIE_NAME}_aside"
MOST = 40  # A class can share one tablet, and the cookie stays under 1.5 KB.


def guests(request: HttpRequest) -> dict[str, Player]:
    """Return the guests who have been set aside in this browser, by their session's key, the latest first."""
    keys = request.COOKIES.get(COOKIE, "").split(".")[:MOST]
    players = {key: sessions.player_of(SessionStore(key)) for key in keys if key}
    return {key: player for key, player in players.items() if player and player.is_guest and player != visitor(request)}


def switch(request: HttpRequest, response: HttpResponse, to: Player | None = None) -> None:
    """Make this browser one of the guests who were set aside in it, or else nobody. An account is signed out."""
    before, kept = visitor(request), guests(request)
    key = next((key for key, guest in kept.items() if guest == to), None)
    keys = [each for each in kept if each != key]
    if before and before.is_guest and len(keys) >= MOST:
        raise Refused(Cause.DEVICE_CROWDED, most=MOST)
    subscriptions.end(request.session.session_key)  # A notification would open as whoever holds the device.
    if before and before.is_guest:
        request.session.save()  # Its year starts again.
        keys.insert(0, str(request.session.session_key))
    elif before:
        logout(request)
        steps.close_ended_sockets(before.id)
    request.session = SessionStore(key)
    request.session.modified = True
    request.user = kept[key] if key else AnonymousUser()
    rotate_token(request)  # A form that is still open in another tab must not act for the new player.
    response.set_cookie(
        COOKIE,
        ".".join(keys),
        max_age=settings.SESSION_COOKIE_AGE if keys else 0,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite=settings.SESSION_COOKIE_SAMESITE,
    )
