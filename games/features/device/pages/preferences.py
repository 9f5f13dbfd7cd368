"""These views keep a visitor's preferences and their language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views import i18n
from django.views.decorators.http import require_POST

from games.infrastructure.limits import Limit
from games.play.notifications import subscriptions
from games.web import device
from games.web.repeats import meant_to_repeat
from games.web.visitors import address, visitor


@meant_to_repeat
@require_POST
def keep(request: HttpRequest) -> HttpResponse:
    """Switch the preferences in `turn_on` and `turn_off`. With neither, store those in `on` in place of all others."""
    Limit.SETTINGS.spend(address(request))
    response = HttpResponse(status=204)
    if "turn_on" in request.POST or "turn_off" in request.POST:
        device.switch_preferences(request, response, request.POST.get("turn_on", ""), request.POST.get("turn_off", ""))
    else:
        device.keep_preferences(request, response, request.POST.get("on", ""))
    return response


def set_language(request: HttpRequest) -> HttpResponse:
    """Do what Django's view does, and have this browser's notifications follow."""
    response = i18n.set_language(request)
    chosen = response.cookies.get(settings.LANGUAGE_COOKIE_NAME)
    if chosen and chosen.value in dict(settings.LANGUAGES) and visitor(request):
        subscriptions.set_language(request.session.session_key, chosen.value)
    return response
