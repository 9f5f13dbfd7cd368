"""On these pages a browser begins and ends its notifications, and its player chooses which they get."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.features.clubs.queries.yours import club_titles_of
from games.features.device.forms import ChoicesForm, SubscriptionForm
from games.infrastructure.limits import Limit
from games.people.members import enrolment
from games.play.notifications import subscriptions
from games.play.notifications.sending import MOST_IN_A_DAY, tags_still_true
from games.web import device
from games.web.errors import explain
from games.web.repeats import meant_to_repeat
from games.web.visitors import address, visitor

MOST_CLUBS = 500  # So many are offered for muting.


@meant_to_repeat
@require_POST
def subscribe(request: HttpRequest) -> HttpResponse:
    Limit.SETTINGS.spend(address(request))
    form, player = SubscriptionForm(request.POST), visitor(request)
    if not form.is_valid():
        return JsonResponse(form.errors, status=400)
    if player is None:
        return _for_players(request)
    place = {"language": str(get_language()), "zone": timezone.get_current_timezone_name()}
    subscriptions.subscribe(player, str(request.session.session_key), **form.cleaned_data, **place)
    response = HttpResponse(status=204)
    response.delete_cookie(device.REFUSAL_COOKIE)
    return response


@require_POST
def unsubscribe(request: HttpRequest) -> HttpResponse:
    """End this browser's notifications. That is a no, so they are not offered again."""
    Limit.SETTINGS.spend(address(request))
    subscriptions.end(request.session.session_key)
    response = redirect("notifications") if request.accepts("text/html") else HttpResponse(status=204)
    device.keep_the_refusal(response)
    return response


@require_safe
@never_cache
def current(request: HttpRequest) -> HttpResponse:
    """Say which of this browser's notifications are still true, so that it can close the others."""
    subscription = device.subscription_of(request)
    return JsonResponse({"tags": tags_still_true(subscription) if subscription else []})


@require_http_methods(["GET", "POST"])
@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    player, key = visitor(request), request.session.session_key
    if player is None:
        return _for_players(request)
    subscription, clubs = device.subscription_of(request), club_titles_of(player, MOST_CLUBS)
    hour = subscription.daily_hour if subscription else None
    own_clubs = list(player.memberships.values_list("club", flat=True))
    form = ChoicesForm(request.POST if request.method == "POST" else None, hour, own_clubs)
    if form.is_valid():
        Limit.SETTINGS.spend(address(request))
        subscriptions.set_daily_hour(key, form.hour(), timezone.get_current_timezone_name())
        ticked, were_ticked = set(form.cleaned_data["muted_clubs"]), set(form.cleaned_data["were_muted"])
        enrolment.set_muted(player, ticked - were_ticked, is_muted=True)
        enrolment.set_muted(player, were_ticked - ticked, is_muted=False)
        messages.success(request, _("Saved."))
        return redirect("notifications")
    context = {
        "form": form,
        "is_possible": bool(settings.PUSH_SERVICES),
        "is_subscribed": subscription is not None,
        "clubs": clubs,
        "muted": set(player.memberships.filter(is_muted=True).values_list("club", flat=True)),
        "most": MOST_IN_A_DAY,
    }
    return render(request, "device/notifications.html", context, status=400 if form.errors else 200)


def _for_players(request: HttpRequest) -> HttpResponse:
    return explain(request, 403, _("Notifications"), _("Sign in, or play a hand first. You need no account."))
