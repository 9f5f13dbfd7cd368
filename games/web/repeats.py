"""Every form is safe to send twice: a repeat waits for the first answer and is given that, cookies and all.

A page stamps its forms with `once`, and the same stamp with the same fields is a repeat. A script's form has no stamp,
and two alike may both be meant. It is a repeat only if the first began a session of which the second knows nothing.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from games.models import Receipt
from games.players import receipts
from games.players.session_store import SessionStore
from games.request_queue import releasing_the_slot
from games.web.errors import DATABASE_ERRORS, database_away
from games.web.fields import STAMP
from games.web.visitors import visitor

LOOK_SECONDS = 0.05

View = TypeVar("View", bound=Callable[..., HttpResponse])


def meant_to_repeat(view: View) -> View:
    """For a view that a page polls."""
    view.is_meant_to_repeat = True  # type: ignore[attr-defined]
    return view


@dataclass(frozen=True)
class Sending:
    form: str
    browser: str
    is_stamped: bool


class KeepAnswers(MiddlewareMixin):
    """Outside the middleware that sets cookies, which are part of an answer, and so before the check for forgery."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        """A repeat may fail that check, if the first answer has renewed the token."""
        sending = _sending(request, view)
        if sending is None:
            return None
        try:
            receipt = receipts.answered(sending.form)
        except DATABASE_ERRORS:
            return database_away()
        return _answer_again(receipt, request) if receipt else None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if sending := getattr(request, "sending", None):
            with suppress(*DATABASE_ERRORS):  # What was done is done, and the visitor should hear of it.
                _record(sending, request, response)
        return response


class ActOnce(MiddlewareMixin):
    """After the check for forgery, so that only a real form is written down."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        try:
            if sending := _sending(request, view):
                if receipt := _claim_or_wait(sending):
                    return _answer_again(receipt, request)
                request.sending = sending  # type: ignore[attr-defined]
            _find_guest_again(request)
        except DATABASE_ERRORS:
            return database_away()
        return None


def _browser(request: HttpRequest) -> str | None:
    """None for one that has never been shown a form."""
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return _hash(secret) if secret else None


def _sending(request: HttpRequest, view: Callable[..., Any]) -> Sending | None:
    if request.method != "POST" or hasattr(view, "is_meant_to_repeat") or not (browser := _browser(request)):
        return None
    # A stamped form is known without its cookies, since the first answer may have changed them between two taps.
    is_stamped = bool(request.POST.get(STAMP))
    cookies = None if is_stamped else (browser, request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return Sending(_hash(request.get_full_path(), sorted(request.POST.lists()), cookies), browser, is_stamped)


def _hash(*parts: object) -> str:
    return salted_hmac(__name__, msgspec.json.encode(parts), algorithm="sha256").hexdigest()


def _claim_or_wait(sending: Sending) -> Receipt | None:
    """The answer to an earlier sending, or None once this one may be acted on."""
    while not receipts.claim(sending.form, sending.browser):
        if receipt := receipts.answered(sending.form):
            return receipt
        with releasing_the_slot():
            time.sleep(LOOK_SECONDS)
    return None


def _answer_again(receipt: Receipt, request: HttpRequest) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    # The form may be forged, so only the very browser that missed the cookies gets them.
    if _browser(request) == receipt.browser:
        for cookie in receipt.cookies:
            response.cookies.load(cookie)
    return response


def _find_guest_again(request: HttpRequest) -> None:
    """Whoever never got the answer that made them a guest is that guest, whichever page they ask for next."""
    browser = _browser(request)
    if browser and settings.SESSION_COOKIE_NAME not in request.COOKIES and (session := receipts.guest_session(browser)):
        request.session = SessionStore(session)
        request.session.modified = True  # so that its cookie is sent


def _record(sending: Sending, request: HttpRequest, response: HttpResponseBase) -> None:
    key = request.session.session_key
    begun = key if key and key != request.COOKIES.get(settings.SESSION_COOKIE_NAME) else ""
    if not isinstance(response, HttpResponseRedirect) or not (sending.is_stamped or begun):
        receipts.release(sending.form)
        return
    player = visitor(request)
    # Not for a script, which may well use one made-up token for all of its players.
    made_a_guest = bool(sending.is_stamped and begun and player and player.is_guest)
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    receipts.keep(sending.form, response.url, cookies, begun, made_a_guest=made_a_guest)
