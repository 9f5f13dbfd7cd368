"""Signing up, in and out, and passwords: Django's own views, with this site's forms and pages."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from axes.utils import reset as forget_wrong_passwords
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django.views.generic import FormView

from games.limits import Limit
from games.models import Player
from games.names import BadName, folded
from games.services import players
from games.views.account_forms import SignInForm, SignUpForm
from games.views.errors import explain
from games.views.visitors import BACKEND, address, visitor


class AccountPage:
    """A form that answers 400 when it is refused. Each try costs a password hash, so tries are limited."""

    template_name: str | None = "accounts/form.html"
    limit = Limit.PASSWORDS

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        self.limit.spend(address(request))
        response: HttpResponse = super().post(request, *args, **kwargs)  # type: ignore[misc]
        if response.status_code == 200:
            response.status_code = 400
        return response

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "label_suffix": ""}  # type: ignore[misc]


@method_decorator(never_cache, name="dispatch")
class SignUp(AccountPage, auth_views.RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "accounts/signup.html"
    next_page = "me"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = visitor(request)
        self.initial = {"username": player.name} if player else {}
        return redirect(player) if player and not player.is_guest else super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        data = form.cleaned_data
        try:
            player = players.sign_up(visitor(self.request), data["username"], data["password1"], data["email"])
        except BadName as error:
            form.add_error("username", str(error))
            return self.form_invalid(form)
        login(self.request, player, backend=BACKEND)
        players.recheck_sockets(player.id)
        return redirect(self.get_success_url())


class SignIn(AccountPage, auth_views.LoginView):
    form_class = SignInForm
    template_name = "accounts/login.html"
    next_page = "me"
    extra_context = {"sends_mail": settings.SENDS_MAIL}

    def form_valid(self, form: Any) -> HttpResponse:
        before = visitor(self.request)
        response = super().form_valid(form)
        if before:
            players.recheck_sockets(before.id)
        if before and before.is_guest:
            for sentence in _what_became_of(players.bring_games(before, form.get_user())):
                messages.info(self.request, sentence)
        return response


def _what_became_of(brought: players.Brought) -> Iterator[str]:
    if brought.second_attempts:
        yield (
            "This account had already played a daily deal or a challenge that you also played as a guest. "
            "Each has one attempt, so the account’s is the one that counts. "
            "The guest’s hand is yours too, off the record."
        )
    if brought.left_behind:
        yield "A race in which this account had a seat too stays under the guest’s name, since a player has one seat."


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if player := visitor(request):
        logout(request)
        players.recheck_sockets(player.id)
    return redirect("home")


class ChangePassword(AccountPage, auth_views.PasswordChangeView):
    success_url = "/accounts/"
    extra_context = {"title": "Change your password", "button": "Change it"}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = visitor(request)
        if player and player.is_guest:
            messages.info(request, "A guest has no password. Sign up to choose one.")
            return redirect("signup")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        players.recheck_sockets(form.user.id)
        messages.success(self.request, "Your password is changed, and your other devices are signed out.")
        return response


class AskForReset(AccountPage, auth_views.PasswordResetView):
    limit = Limit.MAILS
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"
    extra_context = {"title": "Reset your password", "button": "Send me a link"}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_MAIL:
            return explain(request, 404, "This site sends no e-mail", "Ask its host to set a new password for you.")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        form.save(
            domain_override=urlsplit(settings.PUBLIC_URL).netloc,
            use_https=settings.HTTPS,
            email_template_name=self.email_template_name,
            subject_template_name=self.subject_template_name,
        )
        messages.success(self.request, "If an account has that address, a link is on its way.")
        return redirect("login")


class Reset(AccountPage, auth_views.PasswordResetConfirmView):
    success_url = "/accounts/login/"
    extra_context = {"title": "Choose a new password", "button": "Set it"}

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if not self.validlink:
            again = ("Ask for a new link", "/accounts/reset/")
            return explain(self.request, 410, "That link has expired", "It is too old, or has been used.", again)
        return super().render_to_response(context, **options)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        players.recheck_sockets(form.user.id)
        messages.success(self.request, "Your password is set. Sign in with it.")
        return response


class LiftPause:
    """Listed as a validator, since Django tells those of every new password: by mail, by form or by command."""

    def validate(self, password: str, user: Player | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return ""

    def password_changed(self, password: str, user: Player | None = None) -> None:
        if user and user.username:
            forget_wrong_passwords(username=user.username)


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """For django-axes, so that a change of letter case buys no more tries."""
    return folded((credentials or request.POST).get("username") or "").replace("\0", "")


def locked_out(request: HttpRequest, *_: Any) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    detail = f"Signing in to that account from your network is paused for {minutes} minutes."
    if settings.SENDS_MAIL:
        detail, links = f"{detail} A new password ends the pause.", [("Reset my password", reverse("reset"))]
    else:
        detail, links = f"{detail} This site’s host can set a new password, which ends the pause.", []
    response = explain(request, 429, "Too many wrong passwords", detail, *links)
    response["Retry-After"] = minutes * 60
    return response
