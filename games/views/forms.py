"""The forms that lead into a match."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpRequest

from games.models import Match, Player
from games.protocol.table import MAX_SEATS
from games.queries.players import former_rival, last_race
from games.rules.deal import BadDealNumber, parse_number
from games.rules.rule import Rule
from games.services.bots import bot
from games.services.matches import FRIENDS_SECONDS, RATED_SECONDS, Terms
from games.solver.bots import Level
from games.solver.dealer import Quality
from games.views.fields import NameField, OneOf, Tick
from games.views.visitors import visitor

MIN_SECONDS, MAX_SECONDS = 10, 1800
CLOCKS = [
    ("", "The usual"),
    *((m * 60, f"{m} minutes") for m in (2, 3, 5, 10, 20, 30)),
    (0, "No clock"),
]


QUALITIES = [
    ("", "The usual"),
    (Quality.FRIENDLY, "Friendly: a fair chance to clear"),
    (Quality.WINNABLE, "Winnable with perfect play"),
    (Quality.ANY, "Any deal"),
]


class NameForm(forms.Form):
    """Asks for a name only from a visitor who has none."""

    name = NameField()

    def __init__(self, request: HttpRequest, *, bound: bool = True, **options: Any) -> None:
        super().__init__(request.POST if bound and request.method == "POST" else None, label_suffix="", **options)
        self.player = visitor(request)
        if self.player:
            del self.fields["name"]

    @property
    def typed_name(self) -> str:
        return str(self.cleaned_data.get("name", ""))


class QuickForm(NameForm):
    private = Tick("Private", "Unless it is private, your match is listed for anyone to watch.")


class MatchForm(QuickForm):
    rule = OneOf("Rule", [(rule, rule.label) for rule in Rule])
    seats = OneOf("Seats", [(n, f"{n} players" if n > 1 else "Just me") for n in range(1, MAX_SEATS + 1)], initial=2)
    seconds = forms.IntegerField(
        label="Time limit",
        required=False,
        help_text="Usually 10 minutes; 3 if rated; none alone.",
        widget=forms.Select(choices=CLOCKS),
    )
    deal = forms.CharField(
        label="Deal number",
        required=False,
        max_length=60,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "placeholder": "A secret one"}),
    )
    holes = OneOf("Holes", [(1, "One deal"), (3, "A round of 3"), (9, "A round of 9")])
    quality = OneOf("Secret deals", QUALITIES)
    level = OneOf("Bot’s level", [(level.name.lower(), level.bot_name) for level in Level], initial="regular")
    bots = Tick("Bots", "They take every other seat.")
    boards = OneOf("Rivals’ boards", [("live", "Live"), ("blind", "Blind: no peeking ahead")])
    rated = Tick("Rated", "For accounts only, with a secret deal and blind boards.")
    rival = forms.IntegerField(required=False, min_value=1, max_value=2**53, widget=forms.HiddenInput)
    friend = Tick("Race a friend", "")

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        with suppress(forms.ValidationError):  # it is named when the form is cleaned
            rival_id = self.fields["rival"].clean(self.data.get("rival"))
            if self.player and rival_id and (last := last_race(self.player, rival_id)):
                self.data = _fields_of(last) | request.POST.dict()

    def clean_seats(self) -> int:
        """A button that names a rival outranks "Just me" among the options."""
        wants_a_rival = self["friend"].data or self["bots"].data
        return max(int(self.cleaned_data["seats"]), 2 if wants_a_rival else 1)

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

    def clean_rival(self) -> Player | None:
        rival_id = self.cleaned_data["rival"]
        rival = former_rival(self.player, rival_id) if rival_id and self.player else None
        if rival_id and not (rival and self.cleaned_data.get("seats", 2) > 1):
            raise forms.ValidationError("A seat can be kept only for someone you have raced, and who still plays.")
        return rival

    def clean_rated(self) -> bool:
        data = self.cleaned_data
        if not data["rated"]:
            return False
        if self.player is None or self.player.is_guest:
            raise forms.ValidationError("Sign up or sign in first.")
        if data.get("deal") or data.get("seconds") == 0 or data.get("seats") == 1 or data.get("bots"):
            raise forms.ValidationError("It needs a person to race, a clock and a secret deal.")
        return True

    def clean(self) -> None:
        rival = self.cleaned_data.get("rival")
        if rival and (rival.is_guest or rival.is_bot) and self.cleaned_data.get("rated"):
            self.add_error("rated", "That rival has no rating to play for.")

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
        return [bot(Level[data["level"].upper()])] * (data["seats"] - 1) if data["bots"] else []

    def terms(self) -> Terms:
        data = self.cleaned_data
        usual_seconds = 0 if data["seats"] == 1 else RATED_SECONDS if data["rated"] else FRIENDS_SECONDS
        return Terms(
            rule=data["rule"],
            seats=data["seats"],
            seconds=usual_seconds if data["seconds"] is None else data["seconds"],
            holes=data["holes"],
            deal=data["deal"],
            blind=data["boards"] == "blind",
            private=data["private"],
            rated=data["rated"],
            quality=Quality(data["quality"] or (Quality.WINNABLE if data["rated"] else Quality.FRIENDLY)),
        )


def _fields_of(match: Match) -> dict[str, Any]:
    """A race's terms, as they would be sent in a MatchForm."""
    return {
        "rule": match.rule,
        "seconds": match.seconds,
        "holes": match.hole_count,
        "quality": match.quality,
        "boards": "blind" if match.blind else "live",
        "private": match.private,
        "rated": match.rated or match.capped,
    }
