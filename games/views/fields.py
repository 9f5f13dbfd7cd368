"""Form fields that take input as people really type it."""

from typing import Any

from django import forms

from games.names import MAX_NAME, BadName, clean_name


class NameField(forms.CharField):
    def __init__(self, label: str = "Your name", autocomplete: str = "nickname") -> None:
        attrs = {"maxlength": MAX_NAME, "autocomplete": autocomplete, "dir": "auto", "enterkeyhint": "go"}
        super().__init__(label=label, widget=forms.TextInput(attrs))

    def to_python(self, value: Any) -> str:
        try:
            return clean_name(value or "")
        except BadName as error:
            raise forms.ValidationError(str(error)) from error


class OneOf(forms.TypedChoiceField):
    """An optional choice, in any letter case. The first is the default."""

    def __init__(self, label: str, choices: list[tuple[Any, str]], initial: Any = None) -> None:
        default = choices[0][0] if initial is None else initial
        allowed = ", ".join(str(value) for value, _ in choices)
        super().__init__(
            label=label,
            choices=choices,
            coerce=lambda value: type(default)(value),
            empty_value=default,
            initial=default,
            required=False,
            error_messages={"invalid_choice": f"Choose one of: {allowed}."},
        )

    def to_python(self, value: Any) -> str:
        return str(value or "").strip().lower()


class Tick(forms.BooleanField):
    def __init__(self, label: str, help_text: str) -> None:
        unticked = {"", "0", "off", "no", "false"}
        widget = _Checkbox(check_test=lambda value: str(value or "").strip().lower() not in unticked)
        super().__init__(label=label, help_text=help_text, required=False, widget=widget)


class _Checkbox(forms.CheckboxInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return self.check_test(data.get(name))  # Django's own takes "0" and "off" for a tick
