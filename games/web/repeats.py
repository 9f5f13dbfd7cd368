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

from games.infrastructure.request_queue import releasing_the_slot
from games.matches.downtime import downtime
from games.models import Receipt
from games.people.players import receipts
from games.people.players.sessions import SessionStore
from games.web.errors import DATABASE_ERRORS, database_unavailable
from games.web.fields import STAMP
from games.web.visitors import visitor

POLL_SECONDS = 0.05

View = TypeVar("View", bound=Callable[..., HttpResponse])


def meant_to_repeat(view: View) -> View:
    """Mark a view that a page polls, so that each of its requests is acted on and none is taken for a repeat."""
    view.is_meant_to_repeat = True  # type: ignore[attr-defined]
    return view


@dataclass(frozen=True)
class Submission:
    form: str
    browser: str
    is_stamped: bool


class KeepAnswers(MiddlewareMixin):
    """This middleware stores the answer to each form, and gives it again to a repeat.

    Cookies are part of an answer, so it stands outside the middleware that sets them, and so before the CSRF check.
    """

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        """Answer a repeat from its receipt. It could fail the CSRF check, if the first answer has renewed the token."""
        submission = _submission_of(request, view)
        if submission is None:
            return None
        try:
            receipt = receipts.answered(submission.form)
        except DATABASE_ERRORS:
            return database_unavailable(request)
        return _answer_again(receipt, request) if receipt else None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if submission := getattr(request, "submission", None):
            with suppress(*DATABASE_ERRORS):  # What was done is done, and the visitor should hear of it.
                _store_the_answer(submission, request, response)
        return response


class ActOnce(MiddlewareMixin):
    """This middleware lets the first submission of a form reach its view, and makes a repeat wait for the answer.

    It stands after the CSRF check, so that only a real form is stored.
    """

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> HttpResponse | None:
        try:
            if request.method == "POST":  # A form that has waited for the site to come back should not be refused.
                downtime.keep_up()
            if submission := _submission_of(request, view):
                if receipt := _claim_or_wait(submission):
                    return _answer_again(receipt, request)
                request.submission = submission  # type: ignore[attr-defined]
            _restore_guest_session(request)
        except DATABASE_ERRORS:
            return database_unavailable(request)
        return None


def _browser_id(request: HttpRequest) -> str | None:
    """Identify the browser by a hash of its CSRF cookie, or return None if it has never been shown a form."""
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return _hash(secret) if secret else None


def _submission_of(request: HttpRequest, view: Callable[..., Any]) -> Submission | None:
    if request.method != "POST" or hasattr(view, "is_meant_to_repeat") or not (browser := _browser_id(request)):
        return None
    # A stamped form is known without its cookies, since the first answer may have changed them between two taps.
    is_stamped = bool(request.POST.get(STAMP))
    cookies = None if is_stamped else (browser, request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    return Submission(_hash(request.get_full_path(), sorted(request.POST.lists()), cookies), browser, is_stamped)


def _hash(*parts: object) -> str:
    return salted_hmac(__name__, msgspec.json.encode(parts), algorithm="sha256").hexdigest()


def _claim_or_wait(submission: Submission) -> Receipt | None:
    """Return the receipt of an earlier submission, waiting for it if need be, or None once this one may be acted on."""
    while not receipts.claim(submission.form, submission.browser):
        if receipt := receipts.answered(submission.form):
            return receipt
        with releasing_the_slot():
            time.sleep(POLL_SECONDS)
    return None


def _answer_again(receipt: Receipt, request: HttpRequest) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    # The form may be forged, so only the very browser that missed the cookies gets them.
    if _browser_id(request) == receipt.browser:
        for cookie in receipt.cookies:
            response.cookies.load(cookie)
    return response


def _restore_guest_session(request: HttpRequest) -> None:
    """Restore the session of a browser that missed the answer which made it a guest, on any page that it asks for."""
    browser = _browser_id(request)
    if browser and _has_no_session(request) and (session := receipts.guest_session(browser)):
        request.session = SessionStore(session)
        request.session.modified = True  # This makes Django send its cookie.


def _has_no_session(request: HttpRequest) -> bool:
    """Say whether the browser has no session's cookie, or only one that the database does not know."""
    return settings.SESSION_COOKIE_NAME not in request.COOKIES or not request.session.keys()


def _store_the_answer(submission: Submission, request: HttpRequest, response: HttpResponseBase) -> None:
    key = request.session.session_key
    new_session_key = key if key and key != request.COOKIES.get(settings.SESSION_COOKIE_NAME) else ""
    if not isinstance(response, HttpResponseRedirect) or not (submission.is_stamped or new_session_key):
        receipts.release(submission.form)
        return
    player = visitor(request)
    # A script is never restored as a guest, since it may well use one made-up token for all of its players.
    made_a_guest = bool(submission.is_stamped and new_session_key and player and player.is_guest)
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    receipts.keep(submission.form, response.url, cookies, new_session_key, made_a_guest=made_a_guest)
