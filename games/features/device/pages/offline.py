"""Serve what lets the site open with no network. None of it depends on who asks, so a browser may keep it."""

from functools import cache

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver import shelf
from games.web import wording
from games.web.version import version


@require_safe
@cache_control(no_cache=True)
def table(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_table_in(translation.get_language()))


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Return the worker. A browser installs one afresh only if its text has changed, so the text has the version."""
    source = (settings.FRONTEND / "service-worker/main.js").read_text()
    return HttpResponse(f"{source}// {version()}\n", content_type="text/javascript")


@require_safe
@never_cache
def present_version(request: HttpRequest) -> HttpResponse:
    return HttpResponse(version(), content_type="text/plain")


@cache
def _table_in(language: str) -> str:
    """Write the page with no request, so that nothing of a visitor's can get into it."""
    unpacked = (Deal.unpack(cards) for cards, _par in shelf.offline_deals())
    deals = [{"columns": deal.columns, "waste": deal.waste, "stock": deal.stock} for deal in unpacked]
    context = {
        "user": AnonymousUser(),
        "plain": True,
        "pack": {"fits": Rule.STANDARD.fits, "deals": deals},
        "sentences": wording.sentences_for_codes(),
    }
    with translation.override(language):
        return render_to_string("device/offline.html", context)
