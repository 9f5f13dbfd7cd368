"""These form fields take input as people really type it."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.core.names.cleaning import BadName, clean_name
from games.web.wording import say

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

STAMP = "once"  # the hidden field by which a repeat of a form is known
YOUR_NAME = _("Your name")


class NameField(forms.CharField):
    def __init__(self, label: "StrOrPromise" = YOUR_NAME, autocomplete: str = "nickname") -> None:
        # With `maxlength` a browser would cut a long name without a word, even through an emoji.
        attrs = {"autocomplete": autocomplete, "dir": "auto", "enterkeyhint": "go"}
        super().__init__(label=label, widget=forms.TextInput(attrs))

    def to_python(self, value: Any) -> str:
        try:
            return clean_name(value or "")
        except BadName as error:
            raise forms.ValidationError(say(error)) from error


class OneOf(forms.TypedChoiceField):
    """This is an optional choice, in any letter case. The default is `initial`, or else the first choice."""

    def __init__(self, label: "StrOrPromise", choices: list[tuple[Any, Any]], initial: Any = None) -> None:
        default = choices[0][0] if initial is None else initial
        allowed = ", ".join(str(value) for value, _ in choices)
        super().__init__(
            label=label,
            choices=choices,
            coerce=lambda value: type(default)(value),
            empty_value=default,
            initial=default,
            required=False,
            error_messages={"invalid_choice": format_lazy(_("Choose one of: {choices}."), choices=allowed)},
        )

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()


class Tick(forms.BooleanField):
    def __init__(self, label: "StrOrPromise" = "", help_text: "StrOrPromise" = "") -> None:
        unticked = {"", "0", "off", "no", "false"}
        widget = _Checkbox(check_test=lambda value: str(value or "").strip().lower() not in unticked)
        super().__init__(label=label, help_text=help_text, required=False, widget=widget)


class _Checkbox(forms.CheckboxInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return self.check_test(data.get(name))  # Django's own checkbox takes "0" and "off" for a tick.
