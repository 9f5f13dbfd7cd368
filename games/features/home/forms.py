"""The home page makes a match with this form."""

from contextlib import suppress

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.features.home.queries import former_rival, last_race
from games.features.race.forms import TermsForm, fields_of
from games.matches.bots import bot
from games.matches.terms import Terms
from games.models import Player
from games.solver.bots import Level
from games.web.fields import OneOf, Tick


class MatchForm(TermsForm):
    shown_elsewhere = {"name", "private", "rival", "bots", "friend"}

    level = OneOf(_("Bot’s level"), [(level.code, level.bot_name) for level in Level], initial=Level.REGULAR.code)
    level.widget.attrs["translate"] = "no"  # Each choice is a bot's name.
    bots = Tick()
    rival = forms.IntegerField(label=_("Rival"), required=False, min_value=1, max_value=2**53, widget=forms.HiddenInput)
    friend = Tick()

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        with suppress(forms.ValidationError):  # A bad rival is reported when the form is cleaned.
            rival_id = self.fields["rival"].clean(self.data.get("rival"))
            if self.player and rival_id and (last := last_race(self.player, rival_id)):
                self.data = fields_of(Terms.again(last)) | request.POST.dict()

    def clean_seats(self) -> int:
        """Give at least two seats if the button asked for a friend or bots, even when the options say "Just me"."""
        wants_a_rival = self["friend"].data or self["bots"].data
        return max(int(self.cleaned_data["seats"]), 2 if wants_a_rival else 1)

    def clean_rival(self) -> Player | None:
        rival_id = self.cleaned_data["rival"]
        rival = former_rival(self.player, rival_id) if rival_id and self.player else None
        if rival_id and not (rival and self.cleaned_data.get("seats", 2) > 1):
            raise forms.ValidationError(_("A seat can be kept only for someone you have raced, and who still plays."))
        return rival

    def clean(self) -> None:
        rival = self.cleaned_data.get("rival")
        if rival and (rival.is_guest or rival.is_bot) and self.cleaned_data.get("rated"):
            self.add_error("rated", _("That rival has no rating to play for."))

    @property
    def has_bots(self) -> bool:
        return bool(self["bots"].data)

    @property
    def shows_options(self) -> bool:
        return any(field.errors for field in self.options)

    def rivals(self) -> list[Player]:
        data = self.cleaned_data
        if data["rival"]:
            return [data["rival"]]
        return [bot(Level.of(data["level"]))] * (data["seats"] - 1) if data["bots"] else []
