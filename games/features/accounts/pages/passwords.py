"""Change or reset a password, and pause signing in after too many wrong ones."""

from typing import Any
from urllib.parse import urlsplit

from axes.utils import reset as forget_wrong_passwords
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth_views
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.names.addresses import folded_address
from games.core.names.cleaning import folded
from games.features.accounts.credentials import account_named
from games.features.accounts.forms import ChangePasswordForm, NewPasswordForm, ResetForm
from games.features.accounts.pages.form_page import AccountPage
from games.infrastructure.limits import Limit
from games.lifecycle import steps
from games.models import Player
from games.web.device import carry_into_the_new_session
from games.web.errors import explain
from games.web.visitors import visitor

LONGEST_NAME_TRIED = 255  # This is the width of the column in which django-axes stores it.


class ChangePassword(AccountPage, auth_views.PasswordChangeView):
    form_class = ChangePasswordForm  # type: ignore[assignment]
    success_url = "/accounts/"
    extra_context = {"title": gettext_lazy("Change your password"), "button": gettext_lazy("Change it")}

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        player = visitor(request)
        if player and player.is_guest:
            messages.info(request, _("A guest has no password. Sign up to choose one."))
            return redirect("signup")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        carry_into_the_new_session(self.request, form.user)
        steps.close_ended_sockets(form.user.id)
        messages.success(self.request, _("Your password is changed, and your other devices are signed out."))
        return response


class AskForReset(AccountPage, auth_views.PasswordResetView):
    form_class = ResetForm
    limit = Limit.MAILS
    email_template_name = "accounts/reset_email.txt"
    subject_template_name = "accounts/reset_subject.txt"
    template_name = "accounts/forgotten.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context) | {"sends_mail": settings.SENDS_MAIL, "contact": settings.CONTACT}

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().post(request, *args, **kwargs) if settings.SENDS_MAIL else redirect("reset")

    def form_valid(self, form: Any) -> HttpResponse:
        form.save(
            domain_override=urlsplit(settings.PUBLIC_URL).netloc,
            use_https=settings.HTTPS,
            email_template_name=self.email_template_name,
            subject_template_name=self.subject_template_name,
        )
        messages.success(self.request, _("If an account has that address, a link is on its way."))
        return redirect("login")


class Reset(AccountPage, auth_views.PasswordResetConfirmView):
    form_class = NewPasswordForm
    success_url = "/accounts/login/"
    extra_context = {"title": gettext_lazy("Choose a new password"), "button": gettext_lazy("Set it")}

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        if not self.validlink:
            again = (_("Ask for a new link"), "/accounts/reset/")
            return explain(self.request, 410, _("That link has expired"), _("It is too old, or has been used."), again)
        return super().render_to_response(context, **options)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        steps.close_ended_sockets(form.user.id)
        messages.success(self.request, _("Your password is set. Sign in with it."))
        return response


class EndSignInPause:
    """This ends the pause on signing in to an account when the account gets a new password.

    It is listed as a password validator, since Django tells validators of every new password, whether it was set by
    mail, by form or by command.
    """

    def validate(self, password: str, user: Player | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return ""

    def password_changed(self, password: str, user: Player | None = None) -> None:
        if user and user.username:
            forget_wrong_passwords(username=user.username)
        if user and (address := folded_address(user.email)):
            forget_wrong_passwords(username=address)


def name_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Return django-axes one name for each account or address, so that no other spelling buys more tries."""
    typed = ((credentials or request.POST).get("username") or "").replace("\0", "")
    if not typed:  # django-axes also asks about each new guest, who has no name to sign in by.
        return typed
    named = account_named(typed)
    return named.get_username() if named else (folded_address(typed) or folded(typed))[:LONGEST_NAME_TRIED]


def locked_out(request: HttpRequest, *credentials: Any) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    pause = _("Signing in to that account from your network is paused for %(minutes)s minutes.") % {"minutes": minutes}
    cure, forgot = _("A new password ends the pause."), (_("I forgot my password"), reverse("reset"))
    response = explain(request, 429, _("Too many wrong passwords"), f"{pause} {cure}", forgot)
    response["Retry-After"] = minutes * 60
    return response
