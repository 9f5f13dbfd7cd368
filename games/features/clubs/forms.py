from django import forms
from django.utils.translation import gettext_lazy as _

from games.core.names.cleaning import BadName, clean_name
from games.models.club import MAX_CLUB_NAME
from games.web.edits import EditForm
from games.web.wording import say


class ClubNameForm(EditForm, forms.Form):
    edited = ("name",)

    name = forms.CharField(
        label=_("The club’s name"),
        label_suffix="",
        required=False,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )

    def clean_name(self) -> str:
        """Clean the name, which may be empty: a club with no name goes by its members' names."""
        typed = self.cleaned_data["name"]
        try:
            return clean_name(typed, MAX_CLUB_NAME) if typed else ""
        except BadName as error:
            raise forms.ValidationError(say(error)) from error


class PageForm(forms.Form):
    before = forms.IntegerField(required=False, min_value=1, max_value=2**53)
    page = forms.IntegerField(required=False, min_value=1, max_value=100_000)
