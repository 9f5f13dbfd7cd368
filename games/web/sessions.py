"""A session lasts while it is used, and a device is told why its session no longer signs it in."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import cast

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject

from games.core import clock
from games.people.members import claims
from games.people.players import sessions
from games.web import set_aside
from games.web.device import preferences_of
from games.web.errors import DATABASE_ERRORS
from games.web.visitors import visitor

RENEWED_AFTER = timedelta(hours=12)  # Each renewal is a write, so it is not done at every request.


class KeepUnknownCookie(SessionMiddleware):
    """This is Django's middleware, but it deletes a session's cookie only when the visitor signs out.

    The database may have been lost or swapped. A guest has nothing but the cookie, and a restore makes it good again.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.session.modified or not request.session.is_empty():
            return super().process_response(request, response)
        if request.session.accessed:
            patch_vary_headers(response, ["Cookie"])
        return response


class Authenticate(AuthenticationMiddleware):
    """This is Django's middleware, but it keeps a session that signs nobody in, for `identity` to explain."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: sessions.player_of(request.session) or AnonymousUser())  # type: ignore[assignment]


class RenewSession(MiddlewareMixin):
    """This middleware renews a session in use. Django renews only one that is changed, and a guest's never is."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        session = cast(sessions.SessionStore, request.session)
        # A session that another secret key signed reads as empty, and saving that would destroy it.
        is_in_use = session.session_key and not session.modified and response.status_code < 400
        if session.stored_until and is_in_use and session.keys():
            if_renewed = datetime.fromtimestamp(clock.now() / 1000 + settings.SESSION_COOKIE_AGE, UTC)
            if session.stored_until < if_renewed - RENEWED_AFTER:
                # Another request may have changed or ended the session meanwhile, and must not be undone.
                unchanged = Session.objects.filter(session_key=session.session_key, expire_date=session.stored_until)
                with suppress(*DATABASE_ERRORS):  # The next page will renew it.
                    session.modified = unchanged.exists()
        return response


def identity(request: HttpRequest) -> dict[str, object]:
    """Give every template what a browser has to be told or asked about who it is.

    `games_holder` is the player who has this browser's games, if the browser is no longer signed in as them.
    """
    player = visitor(request)
    return {
        "games_holder": None if player else sessions.holder_of_the_games(request.session),
        "blocked_player": None if player else SimpleLazyObject(lambda: sessions.blocked_player_of(request.session)),
        "claim": SimpleLazyObject(lambda: claims.first_waiting_for(player.id)) if player else None,
        "preferences": preferences_of(request),
        "has_guests_aside": set_aside.COOKIE in request.COOKIES,
    }
