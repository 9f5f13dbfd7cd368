"""A player signs in on another device by a transfer: the first device shows a code, and the other confirms it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.features.accounts.pages.sign_in import merge_guest_into, sign_in_as
from games.limits import Limit
from games.players import transfers
from games.web.invite import Invite
from games.web.lookup import Missing, by_code
from games.web.visitors import signed_in, visitor
from games.words import gettext_noop

LINK_USED_OR_EXPIRED = gettext_noop(
    "That link has been used, or is over ten minutes old. Make a new one on your first device."
)


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def offer(request: HttpRequest) -> HttpResponse:
    key = request.session.session_key
    assert key is not None
    if request.method == "POST":
        Limit.TRANSFERS.spend(signed_in(request).id)
        transfers.offer(key)
        return redirect("offer-transfer")
    transfer = transfers.on_offer(key)
    invite = Invite(transfer.get_absolute_url()) if transfer else None
    return render(request, "accounts/offer_transfer.html", {"transfer": transfer, "invite": invite})


@never_cache
@require_http_methods(["GET", "POST"])
def take(request: HttpRequest, code: str) -> HttpResponse:
    """Sign this device in by a transfer's link. A GET only asks for confirmation, since chat apps open links too."""
    transfer = by_code(request, code, transfers.find, LINK_USED_OR_EXPIRED)
    player, before = transfers.player_of(transfer), visitor(request)
    if player is None:
        raise Missing(_(LINK_USED_OR_EXPIRED))
    if request.method == "GET" or before == player:
        return render(request, "accounts/take_transfer.html", {"player": player})
    with transaction.atomic():  # If the merge fails, the link still works.
        if not transfers.use(transfer):
            raise Missing(_(LINK_USED_OR_EXPIRED))
        merge = merge_guest_into(request, player)
    messages.success(request, _("You now play as %(name)s on this device too.") % {"name": player.name})
    sign_in_as(request, player, merge)
    return redirect("home")
