"""An iPhone has notifications only in a home-screen app, which has cookies of its own. These views take a player there.

The app's first address holds the code of a transfer, so it works once, for ten minutes, and after a confirmation.
"""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.features.accounts.pages import transfer
from games.infrastructure.limits import Limit
from games.people.players import transfers
from games.web.lookup import Missing
from games.web.visitors import signed_in, visitor


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def explain(request: HttpRequest) -> HttpResponse:
    key = str(request.session.session_key)
    if request.method == "POST":
        Limit.TRANSFERS.spend(signed_in(request).id)
        transfers.offer(key)
        return redirect("home-screen")
    return render(request, "device/home_screen.html", {"transfer": transfers.on_offer(key)})


@never_cache
@require_http_methods(["GET", "POST"])
def open_the_app(request: HttpRequest, code: str) -> HttpResponse:
    """Begin the app. It starts here every time, so all but the first start lead straight to the home page."""
    if visitor(request):
        return redirect("home")
    try:
        return transfer.take(request, code, then="notifications")
    except Missing:
        messages.info(request, _("To have your games here, choose “Play on another device” in your browser."))
        return redirect("home")
