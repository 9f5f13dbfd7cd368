"""What becomes of a session: it lasts while it is used, and its owner is told if they have been blocked."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from games import clock
from games.models import Player
from games.players.sessions import blocked_player
from games.web.errors import DATABASE_ERRORS

RENEWED_AFTER = timedelta(hours=12)  # not at every request, since each renewal is a write


class RenewSession(MiddlewareMixin):
    """Django renews a session only when it is changed, and a guest's never is."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        session = request.session
        if session.accessed and session.session_key and not session.modified and response.status_code < 400:
            if_renewed = datetime.fromtimestamp(clock.now() / 1000 + settings.SESSION_COOKIE_AGE, UTC)
            due = Session.objects.filter(session_key=session.session_key, expire_date__lt=if_renewed - RENEWED_AFTER)
            with suppress(*DATABASE_ERRORS):  # the next page will do it
                session.modified = due.exists()
        return response


def blocked(request: HttpRequest) -> dict[str, Player | None]:
    """For every template."""
    return {"blocked": None if request.user.is_authenticated else blocked_player(request.session)}
