"""The forms that lead into a match."""

from typing import Any

from django import forms
from django.http import HttpRequest

from games.names import MAX_NAME, BadName, clean_name
from games.protocol.table import MAX_SEATS
from games.rules.deal import BadDealNumber, parse_number
from games.rules.rule import Rule
from games.services.matches import Terms
from games.views.visitors import visitor

MIN_SECONDS, MAX_SECONDS = 10, 1800
CLOCKS = [
    ("", "Usual: 10 minutes, none alone"),
    *((m * 60, f"{m} minutes") for m in (2, 3, 5, 10, 20, 30)),
    (0, "No clock"),
]


class NameField(forms.CharField):
    def __init__(self, label: str = "Your name") -> None:
        attrs = {"maxlength": MAX_NAME, "autocomplete": "nickname", "dir": "auto", "enterkeyhint": "go"}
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


class NameForm(forms.Form):
    """Asks for a name only from a visitor who has none."""

    name = NameField()

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, label_suffix="", **options)
        if visitor(request):
            del self.fields["name"]

    @property
    def typed_name(self) -> str:
        return str(self.cleaned_data.get("name", ""))


class MatchForm(NameForm):
    rule = OneOf("Rule", [(rule, rule.label) for rule in Rule])
    seats = OneOf("Seats", [(n, f"{n} players" if n > 1 else "Just me") for n in range(1, MAX_SEATS + 1)], initial=2)
    seconds = forms.IntegerField(label="Time limit", required=False, widget=forms.Select(choices=CLOCKS))
    deal = forms.CharField(
        label="Deal number",
        required=False,
        max_length=60,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "placeholder": "A secret one"}),
    )

    def clean_seconds(self) -> int | None:
        seconds: int | None = self.cleaned_data["seconds"]
        if seconds and not MIN_SECONDS <= seconds <= MAX_SECONDS:
            raise forms.ValidationError(f"Give {MIN_SECONDS} to {MAX_SECONDS} seconds, or 0 for no clock.")
        return seconds

    def clean_deal(self) -> int | None:
        try:
            return parse_number(self.cleaned_data["deal"]) if self.cleaned_data["deal"] else None
        except BadDealNumber as error:
            raise forms.ValidationError(str(error)) from error

    @property
    def options(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "name"]

    @property
    def shows_options(self) -> bool:
        return bool(self.initial) or any(field.errors for field in self.options)

    def terms(self) -> Terms:
        data = self.cleaned_data
        usual_seconds = 0 if data["seats"] == 1 else Terms.seconds
        return Terms(
            rule=data["rule"],
            seats=data["seats"],
            seconds=usual_seconds if data["seconds"] is None else data["seconds"],
            deal=data["deal"],
        )
