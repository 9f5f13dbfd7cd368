"""The forms that lead into a match."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from games.features.home.queries import former_rival, last_race
from games.matches.bots import bot
from games.matches.terms import FRIENDS_SECONDS, RATED_SECONDS, Terms
from games.models import Player
from games.protocol.table import MAX_SEATS
from games.rules.deal import BadDealNumber, parse_number
from games.rules.rule import Rule
from games.solver.bots import Level
from games.solver.dealer import Quality
from games.web.fields import OneOf, Tick
from games.web.naming import NameForm
from games.web.wording import limit, players, say

MIN_SECONDS, MAX_SECONDS = 10, 1800
THE_USUAL = ("", _("The usual"))
CLOCKS = [THE_USUAL, *((60 * each, lazy(limit, str)(60 * each)) for each in (2, 3, 5, 10, 20, 30)), (0, _("No clock"))]
SEATS = [(1, _("Just me")), *((each, lazy(players, str)(each)) for each in range(2, MAX_SEATS + 1))]
QUALITIES = [
    THE_USUAL,
    (Quality.FRIENDLY, _("Friendly: a fair chance to clear")),
    (Quality.WINNABLE, _("Winnable with perfect play")),
    (Quality.ANY, _("Any deal")),
]


class QuickForm(NameForm):
    private = Tick(_("Private"), _("Unless it is private, your match is listed for anyone to watch."))


class MatchForm(QuickForm):
    rule = OneOf(_("Rule"), [(rule, _(rule.label)) for rule in Rule])
    seats = OneOf(_("Seats"), SEATS, initial=2)
    seconds = forms.IntegerField(
        label=_("Time limit"),
        required=False,
        help_text=_("Usually 10 minutes; 3 if rated; none alone."),
        widget=forms.Select(choices=CLOCKS),
    )
    deal = forms.CharField(
        label=_("Deal number"),
        required=False,
        max_length=60,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "placeholder": _("A secret one")}),
    )
    holes = OneOf(_("Holes"), [(1, _("One deal")), (3, _("A round of 3")), (9, _("A round of 9"))])
    quality = OneOf(_("Secret deals"), QUALITIES)
    level = OneOf(_("Bot’s level"), [(level.code, level.bot_name) for level in Level], initial=Level.REGULAR.code)
    level.widget.attrs["translate"] = "no"  # each is a bot's name
    bots = Tick()
    boards = OneOf(_("Rivals’ boards"), [("live", _("Live")), ("blind", _("Blind: no peeking ahead"))])
    rated = Tick(_("Rated"), _("For accounts only, with a secret deal and blind boards."))
    rival = forms.IntegerField(label=_("Rival"), required=False, min_value=1, max_value=2**53, widget=forms.HiddenInput)
    friend = Tick()

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        with suppress(forms.ValidationError):  # it is named when the form is cleaned
            rival_id = self.fields["rival"].clean(self.data.get("rival"))
            if self.player and rival_id and (last := last_race(self.player, rival_id)):
                self.data = _fields_of(Terms.again(last)) | request.POST.dict()

    def clean_seats(self) -> int:
        """A button that names a rival outranks "Just me" among the options."""
        wants_a_rival = self["friend"].data or self["bots"].data
        return max(int(self.cleaned_data["seats"]), 2 if wants_a_rival else 1)

    def clean_seconds(self) -> int | None:
        seconds: int | None = self.cleaned_data["seconds"]
        if seconds and not MIN_SECONDS <= seconds <= MAX_SECONDS:
            raise forms.ValidationError(
                _("Give %(least)s to %(most)s seconds, or 0 for no clock."),
                params={"least": MIN_SECONDS, "most": MAX_SECONDS},
            )
        return seconds

    def clean_deal(self) -> int | None:
        try:
            return parse_number(self.cleaned_data["deal"]) if self.cleaned_data["deal"] else None
        except BadDealNumber as error:
            raise forms.ValidationError(say(error)) from error

    def clean_rival(self) -> Player | None:
        rival_id = self.cleaned_data["rival"]
        rival = former_rival(self.player, rival_id) if rival_id and self.player else None
        if rival_id and not (rival and self.cleaned_data.get("seats", 2) > 1):
            raise forms.ValidationError(_("A seat can be kept only for someone you have raced, and who still plays."))
        return rival

    def clean_rated(self) -> bool:
        data = self.cleaned_data
        if not data["rated"]:
            return False
        if self.player is None or self.player.is_guest:
            raise forms.ValidationError(_("Sign up or sign in first."))
        if data.get("deal") or data.get("seconds") == 0 or data.get("seats") == 1 or data.get("bots"):
            raise forms.ValidationError(_("It needs a person to race, a clock and a secret deal."))
        return True

    def clean(self) -> None:
        rival = self.cleaned_data.get("rival")
        if rival and (rival.is_guest or rival.is_bot) and self.cleaned_data.get("rated"):
            self.add_error("rated", _("That rival has no rating to play for."))

    @property
    def options(self) -> list[forms.BoundField]:
        offer_rated = (self.player and not self.player.is_guest) or "rated" in self.errors
        elsewhere = {"name", "private", "rival", "bots", "friend"} | (set() if offer_rated else {"rated"})
        return [field for field in self if field.name not in elsewhere]

    @property
    def shows_options(self) -> bool:
        return any(field.errors for field in self.options)

    def rivals(self) -> list[Player]:
        data = self.cleaned_data
        if data["rival"]:
            return [data["rival"]]
        return [bot(Level.of(data["level"]))] * (data["seats"] - 1) if data["bots"] else []

    def _usual_seconds(self) -> int:
        if self.cleaned_data["seats"] == 1:
            return 0
        return RATED_SECONDS if self.cleaned_data["rated"] else FRIENDS_SECONDS

    def terms(self) -> Terms:
        data = self.cleaned_data
        return Terms(
            rule=data["rule"],
            seats=data["seats"],
            seconds=self._usual_seconds() if data["seconds"] is None else data["seconds"],
            holes=data["holes"],
            deal=data["deal"],
            blind=data["boards"] == "blind",
            private=data["private"],
            rated=data["rated"],
            quality=Quality(data["quality"] or (Quality.WINNABLE if data["rated"] else Quality.FRIENDLY)),
        )


def _fields_of(terms: Terms) -> dict[str, Any]:
    """As they would be sent in a MatchForm, with the usual two seats."""
    return {
        "rule": terms.rule,
        "seconds": terms.seconds,
        "holes": terms.holes,
        "quality": terms.quality,
        "boards": "blind" if terms.blind else "live",
        "private": terms.private,
        "rated": terms.rated,
    }
