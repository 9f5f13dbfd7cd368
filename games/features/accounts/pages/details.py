"""On these pages a player changes their details, downloads their games, or deletes their account."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

from asgiref.sync import sync_to_async
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.features.accounts.forms import ChangeEmailForm, ConfirmedForm, GuestNameForm
from games.infrastructure.limits import Limit
from games.lifecycle import naming, steps
from games.models import Player
from games.people.players import sessions
from games.web.visitors import address, signed_in, visitor

FORM_ALONE = "accounts/edit.html"


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def details(request: HttpRequest, template: str = "accounts/details.html") -> HttpResponse:
    """Show a player's settings. A POST changes a guest's name, or an account's e-mail address."""
    player = signed_in(request)
    form_class = GuestNameForm if player.is_guest else ChangeEmailForm
    form = form_class(
        player, _rate_limited_post_data(request), initial={"name": player.name, "email": player.email}, label_suffix=""
    )
    if not form.is_valid():
        shown = FORM_ALONE if form.errors else template
        return render(request, shown, {"form": form}, status=400 if form.errors else 200)
    if player.is_guest:
        naming.rename_oneself(player, form.cleaned_data["name"])
    elif form.is_changed("email"):
        naming.change_email(player, form.cleaned_data["email"])
    messages.success(request, _("Saved."))
    return redirect("account")


@never_cache
@require_http_methods(["GET", "POST"])
def delete(request: HttpRequest) -> HttpResponse:
    player = _owner_of_the_games(request)
    if player is None:
        return redirect_to_login(request.get_full_path())
    steps.require_another_host(player)
    form = ConfirmedForm(player, _rate_limited_post_data(request), label_suffix="")
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form}, status=400 if form.errors else 200)
    outcome = _("Your games are deleted.") if player.is_guest else _("Your account is deleted.")
    steps.delete(player)
    if visitor(request):  # A blocked player's browser keeps its session, and so stays blocked.
        logout(request)
    messages.success(request, outcome)
    return redirect("home")


@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    player = _owner_of_the_games(request)
    if player is None:
        return redirect_to_login(request.get_full_path())
    Limit.EXPORTS.spend(player.id)
    headers = {"Content-Disposition": 'attachment; filename="golf-games.json"'}
    return StreamingHttpResponse(_streamed(steps.download(player)), content_type="application/json", headers=headers)


def _owner_of_the_games(request: HttpRequest) -> Player | None:
    """Return the player whose games this browser may download and delete. A block takes neither right away."""
    return visitor(request) or sessions.blocked_player_of(request.session)


async def _streamed(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Make each piece as it is needed. Under ASGI Django would gather all of a plain iterator before it sent any."""
    while (piece := await sync_to_async(lambda: next(pieces, None))()) is not None:
        yield piece


def _rate_limited_post_data(request: HttpRequest) -> Any:
    if request.method != "POST":
        return None
    Limit.PASSWORDS.spend(address(request))
    return request.POST
