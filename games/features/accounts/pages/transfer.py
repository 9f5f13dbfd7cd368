"""A player signs in on another device by a transfer: the first device shows a code, and the other confirms it."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.core.words import gettext_noop
from games.features.accounts.pages.sign_in import merge_guest_into, sign_in_as
from games.infrastructure.limits import Limit
from games.models import Player
from games.people.players import transfers
from games.web import set_aside
from games.web.invite import Invite
from games.web.lookup import Missing, by_code
from games.web.visitors import signed_in, visitor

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
def take(request: HttpRequest, code: str, then: str = "home") -> HttpResponse:
    """Sign this device in by a transfer's link. A GET only asks for confirmation, since chat apps open links too."""
    transfer = by_code(request, code, transfers.find, LINK_USED_OR_EXPIRED)
    player = transfers.player_of(transfer)
    if player is None:
        raise Missing(_(LINK_USED_OR_EXPIRED))

    def use_up() -> None:
        if not transfers.use(transfer):
            raise Missing(_(LINK_USED_OR_EXPIRED))

    return become(request, player, use_up, then)


def become(
    request: HttpRequest, player: Player, use_up: Callable[[], None] = lambda: None, then: str = "home"
) -> HttpResponse:
    """Ask whether this browser is to play as a player and, once a form says so, sign it in.

    The games of a guest who is here already come along, unless the form says that they are someone else's.
    """
    if request.method == "GET" or visitor(request) == player:
        return render(request, "accounts/take_transfer.html", {"player": player})
    response = redirect(then)
    with transaction.atomic():  # If the merge fails, the link still works.
        use_up()
        if "apart" in request.POST:
            set_aside.switch(request, response)
        merge = merge_guest_into(request, player)
    messages.success(request, _("You now play as %(name)s on this device too.") % {"name": player.name})
    sign_in_as(request, player, merge)
    return response
