"""A guest makes a key to send to themselves, and uses it to get their games back."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.features.accounts.pages.transfer import become
from games.infrastructure.limits import Limit
from games.people.players import keys
from games.web.fields import STAMP
from games.web.invite import Invite
from games.web.lookup import Missing
from games.web.visitors import address, signed_in


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def make(request: HttpRequest) -> HttpResponse:
    guest = signed_in(request)
    if not guest.is_guest:
        return redirect("account")
    if request.method == "GET":
        return render(request, "accounts/key.html", {"has_a_key": guest.keys.exists()})
    Limit.PASSWORDS.spend(address(request))
    key = keys.spelled(keys.renew(guest, request.POST.get(STAMP, "")))
    link = Invite(reverse("use-key", args=[key])).link
    return render(request, "accounts/key.html", {"key": key, "link": link})


@never_cache
@require_http_methods(["GET", "POST"])
def use(request: HttpRequest, typed: str) -> HttpResponse:
    Limit.PASSWORDS.spend(address(request))
    key = keys.key_in(typed)
    guest = keys.guest_of(key) if key else None
    if guest is None:
        raise Missing(_("That key opens nothing. It may be mistyped, or ended by a newer key or by signing up."))
    return become(request, guest)
