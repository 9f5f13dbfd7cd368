"""These views settle who is at this browser: one of several who share it, or a guest who is in another one too."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.features.accounts.pages.sign_in import sign_in_as
from games.lifecycle import claiming
from games.models import Claim, Player
from games.people.members import claims, continuing
from games.web import set_aside
from games.web.lookup import next_page
from games.web.visitors import refuse_the_blocked, signed_in


@never_cache
@require_http_methods(["GET", "POST"])
def switch(request: HttpRequest) -> HttpResponse:
    """List the guests who share this browser, or make it one of them. With no `player`, it is for someone new."""
    guests = list(set_aside.guests(request).values())
    if request.method == "GET":
        return render(request, "accounts/who.html", {"guests": guests, "next": next_page(request)})
    refuse_the_blocked(request)
    response = redirect(next_page(request))
    chosen = next((guest for guest in guests if str(guest.id) == request.POST.get("player")), None)
    set_aside.switch(request, response, chosen)
    return response


@require_POST
@login_required
def answer(request: HttpRequest, claim_id: int) -> HttpResponse:
    """Take the `answer` to a claim: "yes", "no", or anything else for news that has been read."""
    player, said = signed_in(request), request.POST.get("answer")
    claim = claims.waiting_for(player.id).filter(id=claim_id).first()
    if claim is None:  # The other browser has answered it in the meantime.
        return redirect(next_page(request))
    if said == "no":
        claiming.refuse(claim, player)
    elif said != "yes":
        claiming.mark_as_read(claim, player)
    elif merge := claiming.agree(claim, player, str(request.session.session_key)):
        if merge.player.is_guest or merge.player == player:  # Only its password opens an account.
            messages.success(request, _("You are one player again, with all your games."))
            sign_in_as(request, merge.player, merge)
    elif claim.state == claims.State.OPEN:
        messages.info(request, _what_comes_next(claim, player))
    return redirect(next_page(request))


def _what_comes_next(claim: Claim, player: Player) -> str:
    """Tell the first of the two browsers to say yes how they become one player."""
    if player == claim.guest:
        return _("Now say yes in your other browser too, and you are one player again.")
    steps = _(
        "To be one player again, open this site in your other browser and say yes there, or type your key on the home "
        "page."
    )
    if continuing.is_continued_by(claim.club_id, claim.guest_id, player.id):
        have = _("You have your place in the club back. The games on your profile are still in your other browser.")
        return f"{have} {steps}"
    otherwise = _("If both are lost, a friend can give you your place back, but not the games on your profile.")
    return f"{steps} {otherwise}"
