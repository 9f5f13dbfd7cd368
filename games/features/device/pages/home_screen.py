"""An iPhone has notifications only in a home-screen app, which has cookies of its own. These views take a player there.

The app's first address holds the code of a sign-in link, so it works once, for ten minutes, and after a confirmation.
"""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.features.accounts.pages import links
from games.web.lookup import Missing
from games.web.visitors import visitor


def explain(request: HttpRequest) -> HttpResponse:
    return links.offer_a_code(request, "device/home_screen.html")


@never_cache
@require_http_methods(["GET", "POST"])
def open_the_app(request: HttpRequest, code: str) -> HttpResponse:
    """Begin the app. It starts here every time, so all but the first start lead straight to the home page."""
    if visitor(request):
        return redirect("home")
    try:
        return links.use_a_code(request, code, then="notifications")
    except Missing:
        messages.info(request, _("To have your games here, choose “Play on another device” in your browser."))
        return redirect("home")
