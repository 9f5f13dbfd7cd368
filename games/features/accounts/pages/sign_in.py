"""Signing up, in and out: Django's own views, with this site's forms and pages."""

from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django.views.generic import FormView

from games.features.accounts import services
from games.features.accounts.forms import SignInForm, SignUpForm
from games.features.accounts.pages.form_page import AccountPage
from games.models import Player
from games.names.cleaning import BadName, readings
from games.web.visitors import BACKEND, refuse_the_blocked, visitor
from games.web.wording import say


@method_decorator(never_cache, name="dispatch")
class SignUp(AccountPage, auth_views.RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "me"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = visitor(request)
        self.initial = {"username": player.name} if player and player.is_named else {}
        return redirect(player) if player and not player.is_guest else super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"guest": visitor(self.request)}

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        refuse_the_blocked(self.request)
        data = form.cleaned_data
        try:
            player = services.sign_up(visitor(self.request), data["username"], data["password1"], data["email"])
        except BadName as error:
            form.add_error("username", say(error))
            return self.form_invalid(form)
        login(self.request, player, backend=BACKEND)
        services.recheck_sockets(player.id)
        return redirect(self.get_success_url())


class SignIn(AccountPage, auth_views.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    next_page = "me"
    extra_context = {"sends_mail": settings.SENDS_MAIL}

    def form_valid(self, form: Any) -> HttpResponse:
        before = visitor(self.request)
        response = super().form_valid(form)
        player = form.get_user()
        if player.username not in readings(form.cleaned_data["username"]):
            messages.info(
                self.request, _("This site’s host has changed your name to %(name)s.") % {"name": player.name}
            )
        leave_behind(self.request, before, player)
        return response


def leave_behind(request: HttpRequest, before: Player | None, now: Player) -> None:
    """This browser has become another player. If it was a guest, their games come along."""
    if before:
        services.recheck_sockets(before.id)
    if before and before.is_guest:
        for sentence in _what_became_of(services.bring_games(before, now)):
            messages.info(request, sentence)


def _what_became_of(brought: services.Brought) -> Iterator[str]:
    if brought.second_attempts:
        yield _(
            "This account had already played a daily deal or a challenge that you also played as a guest. "
            "Each has one attempt, so the account’s is the one that counts. "
            "The guest’s hand is yours too, off the record."
        )
    if brought.left_behind:
        yield _(
            "A race in which this account had a seat too stays under the guest’s name, since a player has one seat."
        )


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if player := visitor(request):
        logout(request)
        services.recheck_sockets(player.id)
    return redirect("home")
