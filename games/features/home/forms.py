"""A new match is made with this form."""

from contextlib import suppress

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core.rules.rule import Rule
from games.core.solver.bots import Level
from games.features.home.queries import former_rival, last_race
from games.features.race.forms import TermsForm, fields_of
from games.matches.bots import bot
from games.matches.terms import Terms
from games.models import Player
from games.web.fields import OneOf, Tick


class MatchForm(TermsForm):
    # The other fields are for scripts, and a race's lobby has them too.
    shown = ("deal", "rule", "quality", "holes", "seconds", "private")

    level = OneOf(_("Bot’s level"), [(level.code, level.bot_name) for level in Level], initial=Level.REGULAR.code)
    bots = Tick()
    rival = forms.IntegerField(label=_("Rival"), required=False, min_value=1, max_value=2**53, widget=forms.HiddenInput)
    friend = Tick()
    alone = Tick()  # This is one seat, and no lobby.

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        if level := self.data.get("bot"):  # One button names both that it is a bot, and which.
            self.data = dict(self.data) | {"bots": "on", "level": level}
        if self["alone"].data or self["bots"].data:
            self.go_without_a_name()
        with suppress(forms.ValidationError):  # A bad rival is reported when the form is cleaned.
            rival_id = self.fields["rival"].clean(self.data.get("rival"))
            if self.player and rival_id and (last := last_race(self.player, rival_id)):
                self.data = fields_of(Terms.again(last)) | dict(self.data)

    def clean_seats(self) -> int:
        """Return the seats that the button asked for: one alone, and at least two with a friend or bots."""
        if self["alone"].data:
            return 1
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
    def options(self) -> list[forms.BoundField]:
        return [self[name] for name in self.shown]

    @property
    def other_faults(self) -> list[forms.BoundField]:
        """Return the fields that are wrong, and that the page does not show."""
        return [field for field in self if field.errors and field.name not in ("name", *self.shown)]

    @property
    def is_for_the_guided_hand(self) -> bool:
        """Say whether a first visitor wants to play alone, and has chosen nothing about the hand."""
        data = self.cleaned_data
        is_usual = (data["deal"], data["rule"], data["holes"], data["seconds"]) == (None, Rule.STANDARD, 1, None)
        return bool(data["alone"]) and self.player is None and is_usual and not data["quality"]

    def rivals(self) -> list[Player]:
        data = self.cleaned_data
        if data["rival"]:
            return [data["rival"]]
        return [bot(Level.of(data["level"]))] * (data["seats"] - 1) if data["bots"] else []
