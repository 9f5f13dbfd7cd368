"""An organiser fills in these forms."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.core.names.cleaning import BadName, clean_name
from games.core.rules.rule import Rule
from games.features.race.forms import MAX_SECONDS, MIN_SECONDS
from games.models.club import MAX_CLUB_NAME
from games.play.tournaments.opening import Plan
from games.web.edits import EditForm
from games.web.fields import NameField, OneOf, Tick
from games.web.wording import limit, say

MAX_HOLES = 9
CLOCKS = [(60 * each, str(each)) for each in (1, 2, 3, 5, 10, 20, 30)]


class PlanForm(EditForm, forms.Form):
    title = forms.CharField(
        label=_("Title"),
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off", "placeholder": _("The Friday Open")}),
    )
    rule = OneOf(_("Rule"), [(rule, _(rule.label)) for rule in Rule])
    holes = OneOf(_("Hands"), [(each, each) for each in range(1, MAX_HOLES + 1)], initial=Plan.holes)
    seconds = forms.IntegerField(
        label=_("Minutes for each hand"),
        required=False,
        initial=Plan.seconds,
        min_value=MIN_SECONDS,
        max_value=MAX_SECONDS,
        widget=forms.Select(choices=CLOCKS),
    )
    automatic = Tick(_("Let the hands follow by themselves"))

    def __init__(self, data: QueryDict | None = None, last: Plan | None = None) -> None:
        initial = vars(last) | {"automatic": last.is_automatic} if last else {}
        if last and data is not None and "title" not in data:  # A script need send only what is to change.
            data = initial | data.dict()  # type: ignore[assignment]
        self.edited = ("title", "rule", "holes", "seconds", "automatic") if last else ()
        super().__init__(data, initial=initial, label_suffix="")
        if last and last.seconds not in dict(CLOCKS):
            self.fields["seconds"].widget.choices = [*CLOCKS, (last.seconds, limit(last.seconds))]

    def clean_title(self) -> str:
        try:
            return clean_name(self.cleaned_data["title"], MAX_CLUB_NAME)
        except BadName as error:
            raise forms.ValidationError(say(error)) from error

    @property
    def shown(self) -> dict[str, object]:
        """Return what the page first showed in each edited field that carries a record of that, by its name."""
        names = [name for name in self.edited if self.fields[name].show_hidden_initial]
        return {name: self.data.get(self.add_initial_prefix(name), self.initial[name]) for name in names}

    def plan(self) -> Plan:
        """Return the plan. Where the form began from the last one, it differs only by what was changed on the page."""
        data = {**self.initial, **self.changes} if self.edited else self.cleaned_data
        return Plan(data["title"], data["rule"], data["holes"], data["seconds"] or Plan.seconds, data["automatic"])


class RenameForm(EditForm, forms.Form):
    edited = ("name",)

    name = NameField(_("Name"), autocomplete="off")


class SwitchForm(forms.Form):
    on = Tick()


class PlayerForm(forms.Form):
    player = forms.IntegerField(min_value=1, max_value=2**53)


class HoleForm(forms.Form):
    hole = forms.IntegerField(required=False, min_value=0, max_value=MAX_HOLES)
