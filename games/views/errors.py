"""Every error page says what happened and leads somewhere."""

from django.contrib.auth.models import AnonymousUser
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from games.jobs import Busy
from games.limits import Limit, TooOften
from games.protocol.inbound import Refused
from games.views.lookup import Missing, Sealed
from games.views.visitors import address

DATABASE_ERRORS = (OperationalError, InterfaceError)


def explain(request: HttpRequest, status: int, title: str, detail: str, *links: tuple[str, str]) -> HttpResponse:
    context = {"title": title, "detail": detail, "links": links, "status": status}
    return render(request, "error.html", context, status=status)


def _explain_plainly(status: int, title: str, detail: str) -> HttpResponse:
    """Without the session or the database, which may be what failed."""
    context = {"title": title, "detail": detail, "user": AnonymousUser(), "plain": True}
    return HttpResponse(render_to_string("error.html", context), status=status)


def database_away() -> HttpResponse:
    return _explain_plainly(503, "Waiting for the database", "Reload this page in a moment.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = (
        "The request was too large, or it came to an address that this site does not know as its own. "
        "If you host the site behind a tunnel or a proxy, set GOLF_PUBLIC_URL to the address in your browser."
    )
    return _explain_plainly(400, "That request could not be read", detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Sealed):
        detail = "This is a daily deal. It opens to you once you have played it, or when its day has ended everywhere."
        return explain(request, 403, "No peeking", detail, ("Play today’s deal", "/daily/"))
    return explain(request, 403, "That is not yours to open", "It belongs to another player.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = "It was open too long, or your browser blocks this site’s cookies. Go back, reload, and try again."
    return explain(request, 403, "That form has expired", detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = str(exception) if isinstance(exception, Missing) else "There is no page at this address."
    return explain(request, 404, "Out of bounds", detail)


def server_error(request: HttpRequest) -> HttpResponse:
    return _explain_plainly(500, "Something went wrong", "The fault is ours. Try again in a moment.")


class RefusalMiddleware(MiddlewareMixin):
    """Gives a page to the refusals that can come from anywhere."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            Limit.PAGES.spend(address(request))
        except TooOften as refusal:
            response = _explain_plainly(429, "One moment", str(refusal))
            response["Retry-After"] = refusal.wait_seconds
            return response
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooOften | Busy):
            again = [("Try again", request.get_full_path())] if request.method == "GET" else []
            response = explain(request, 429, "One moment", str(exception), *again)
            response["Retry-After"] = exception.wait_seconds
            return response
        if isinstance(exception, Refused):
            return explain(request, 409, "That cannot be done", exception.detail)
        if isinstance(exception, DATABASE_ERRORS):
            return database_away()
        return None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code != 405:
            return response
        page = explain(request, 405, "Not that way", "This address is for a button on another page.")
        page["Allow"] = response["Allow"]
        return page
