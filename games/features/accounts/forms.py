"""These forms make an account, sign in to it and change it."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from games.core.names import faces
from games.core.names.cleaning import BadName
from games.features.accounts.credentials import SharedCredentials
from games.infrastructure.outbox import mail
from games.lifecycle.naming import fixed_account_name
from games.models import Player
from games.people.players.finding import account, free_account_name
from games.web.edits import EditForm
from games.web.fields import NameField
from games.web.wording import say

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _password(
    label: "StrOrPromise", autocomplete: str = "new-password", help_text: "StrOrPromise" = ""
) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=1000, widget=widget, help_text=help_text)


def _email() -> forms.EmailField:
    if settings.SENDS_MAIL:
        use = _("Optional. You can sign in with it, and reset a lost password.")
    else:
        use = _("Optional. You can sign in with it, and this site’s host can reach you.")
    return forms.EmailField(label=_("E-mail"), required=False, max_length=254, help_text=use)


def _unless_fixed(name: str, fixed_name: str | None) -> str:
    if fixed_name and name != fixed_name:
        raise forms.ValidationError(
            _("This site’s host has named you %(name)s, and only they can change that."), params={"name": fixed_name}
        )
    return name


class SignUpForm(forms.Form):
    username = NameField(_("Name"), autocomplete="username")
    password1 = _password(_("Password"), help_text=_("At least 8 characters."))
    password2 = _password(_("Password again"))
    email = _email()

    def __init__(self, *args: Any, guest: Player | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.guest = guest

    def clean_username(self) -> str:
        try:
            return free_account_name(_unless_fixed(self.cleaned_data["username"], fixed_account_name(self.guest)))
        except BadName as error:
            raise forms.ValidationError(say(error)) from error

    @property
    def name_is_taken(self) -> bool:
        return "username" in self.errors and account(self.data.get("username", "")) is not None

    def clean_password1(self) -> str:
        validate_password(self.cleaned_data["password1"])
        return str(self.cleaned_data["password1"])

    def clean_password2(self) -> None:
        if self.cleaned_data["password2"] != self.data.get("password1"):
            raise forms.ValidationError(_("The two passwords differ."))


class SignInForm(forms.Form):
    """This form takes a name or an e-mail address. It accepts a blocked account, for which the page has an answer."""

    username = forms.CharField(
        label=_("Name or e-mail"),
        max_length=500,
        widget=forms.TextInput(
            {"autocomplete": "username", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
        ),
    )
    password = _password(_("Password"), "current-password")

    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request
        self.account: Any = None

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.account = authenticate(self.request, **self.cleaned_data, can_ask_which=True)
        except SharedCredentials as shared:
            sentence = _("More than one account has that address and password. Type the name of yours: %(names)s")
            names = ", ".join(account.name for account in shared.accounts)
            raise forms.ValidationError(sentence, params={"names": names}) from shared
        if self.account is None:
            raise forms.ValidationError(_("Those match no account. After eight wrong passwords, wait ten minutes."))


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _password(_("New password"), help_text=_("At least 8 characters."))
    new_password2 = _password(_("Password again"))
    error_messages = {"password_mismatch": _("The two passwords differ.")}


class ChangePasswordForm(NewPasswordForm):
    old_password = _password(_("Your password"), "current-password")
    field_order = ["old_password"]

    def clean_old_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError(_("That is not your password."))


class ResetForm(auth_forms.PasswordResetForm):
    email = forms.EmailField(label=_("E-mail"), max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))

    def send_mail(self, subject: str, body: str, context: Any, sender: Any, to: str, **html: Any) -> None:  # type: ignore[override]
        mail.post(to, render_to_string(subject, context), render_to_string(body, context))


class GuestNameForm(EditForm, forms.Form):
    edited = ("name",)

    name = NameField()

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player

    def clean_name(self) -> str:
        if not self.is_changed("name"):
            return self.player.name
        return _unless_fixed(self.cleaned_data["name"], self.player.name if self.player.renamed_at else None)


class ConfirmedForm(forms.Form):
    """This form asks for the password before a step that cannot be undone or could hand the account over.

    A guest has no password, and so is asked for none.
    """

    password = _password(_("Your password"), "current-password")

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        if player.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


class ChangeEmailForm(EditForm, ConfirmedForm):
    edited = ("email",)

    email = _email()
    field_order = ["email", "password"]


def _one_of(label: "StrOrPromise", choices: tuple[str, ...], names: list["StrOrPromise"]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(zip(choices, names, strict=True)))


class FaceForm(forms.Form):
    """This form has the parts of a face. The names of their choices are for those who cannot see the pictures."""

    hat = _one_of(_("Hat"), faces.HATS, [_("Cap"), _("Visor"), _("Bobble hat"), _("Top hat"), _("Bow"), _("Tuft")])
    tint = _one_of(
        _("Colour of the hat"),
        faces.TINTS,
        [_("Black"), _("Yellow"), _("Coral"), _("Sky blue"), _("Mint"), _("Lilac"), _("Brown"), _("Navy")],
    )
    eyes = _one_of(_("Eyes"), faces.EYES, [_("Wide awake"), _("Glad"), _("Wink"), _("Glasses"), _("Sunglasses")])
    mouth = _one_of(_("Mouth"), faces.MOUTHS, [_("Smile"), _("Grin"), _("Surprised"), _("Moustache")])
    back = _one_of(
        _("Background"),
        faces.BACKS,
        [
            *(_("Red"), _("Orange"), _("Mustard"), _("Green"), _("Teal")),
            *(_("Sky blue"), _("Blue"), _("Violet"), _("Purple"), _("Pink")),
        ],
    )
