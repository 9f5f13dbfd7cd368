"""These forms take the terms of a race."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from games.core.protocol.table import MAX_SEATS
from games.core.rules.deal import BadDealNumber, parse_number
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.core.solver.difficulty import Difficulty
from games.matches.terms import FRIENDS_SECONDS, RATED_SECONDS, Terms
from games.web.edits import EditForm
from games.web.fields import OneOf, Tick
from games.web.naming import NameForm
from games.web.wording import limit, players, say

MIN_SECONDS, MAX_SECONDS = 10, 1800
THE_USUAL = ("", _("The usual"))
CLOCKS = [THE_USUAL, *((60 * each, lazy(limit, str)(60 * each)) for each in (2, 3, 5, 10, 20, 30)), (0, _("No clock"))]
SEATS = [(1, _("Just me")), *((each, lazy(players, str)(each)) for each in range(2, MAX_SEATS + 1))]
QUALITIES = [
    THE_USUAL,
    (Quality.EASY, _("Easy: most people clear them")),
    (Quality.FRIENDLY, _("Friendly: a fair chance to clear")),
    (Quality.WINNABLE, _("Winnable with perfect play")),
    (Quality.ANY, _("Any deal")),
]


class PrivacyForm(NameForm):
    private = Tick(_("Private"), _("Keeps the race off the public lists, so that strangers cannot watch."))


class TermsForm(PrivacyForm):
    difficulty = OneOf(_("Difficulty"), [(each, _(each.label)) for each in Difficulty], initial=Difficulty.STANDARD)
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
    holes = OneOf(_("Hands"), [(1, _("One hand")), (3, _("3 hands, added up")), (9, _("9 hands, added up"))])
    quality = OneOf(_("Secret deals"), QUALITIES)
    boards = OneOf(
        _("Rivals’ boards"),
        [("live", _("Live: every move as it is made")), ("blind", _("Held back: no peeking ahead"))],
    )
    rated = Tick(_("Rated"), _("For accounts only, with a secret deal, and no peeking ahead."))
    head_start = Tick(
        _("Head start"), _("Whoever loses starts the next race a card ahead, so unequal friends share the wins.")
    )

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request, **options)
        self.data = dict(self.data.items())
        if chosen := self.chosen_difficulty:
            self.data["rule"] = self.data.get("rule") or chosen.rule
            self.data["quality"] = self.data.get("quality") or chosen.quality

    @property
    def chosen_difficulty(self) -> Difficulty | None:
        """Return the difficulty that was sent, or None if there was none or it is no difficulty."""
        sent = self.fields["difficulty"].to_python(self.data.get("difficulty"))
        return next((each for each in Difficulty if each == sent), None)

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

    def clean_rated(self) -> bool:
        data = self.cleaned_data
        if not data["rated"]:
            return False
        if self.player is None or self.player.is_guest:
            raise forms.ValidationError(_("Sign up or sign in first."))
        if data.get("deal") or data.get("seconds") == 0 or data.get("seats") == 1 or self.has_bots:
            raise forms.ValidationError(_("It needs a person to race, a clock and a secret deal."))
        return True

    def clean_head_start(self) -> bool:
        if self.cleaned_data["head_start"] and self.cleaned_data.get("rated"):
            raise forms.ValidationError(_("A race with a head start is never rated."))
        return bool(self.cleaned_data["head_start"])

    @property
    def has_bots(self) -> bool:
        return False

    @property
    def options(self) -> list[forms.BoundField]:
        """Return the fields to show. The difficulty has its own switch, and only an account is offered a rated race."""
        offers_rated = self.player and not self.player.is_guest
        left_out = {"difficulty"} if offers_rated else {"difficulty", "rated"}
        return [field for field in self if field.name not in left_out or field.errors]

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
            head_start=data["head_start"],
            quality=Quality(data["quality"] or (Quality.WINNABLE if data["rated"] else Quality.FRIENDLY)),
        )


class NewTermsForm(TermsForm, EditForm):
    """A lobby's host changes its terms with this form. Sent with a difficulty, it keeps all that it leaves out."""

    edited = ("seats",)  # A lobby grows by a seat when one more friend joins, which an open page's form cannot know.

    seats = OneOf(_("Seats"), SEATS[1:])

    def __init__(self, request: HttpRequest, terms: Terms, *, bound: bool = True) -> None:
        initial = fields_of(terms) | {"seats": terms.seats, "deal": terms.deal}
        super().__init__(request, bound=bound, initial=initial)
        self.fields.pop("name", None)
        kept = initial if self.chosen_difficulty else {"seats": terms.seats}
        self.data = kept | dict(self.data)
        if terms.seconds not in dict(CLOCKS):
            self.fields["seconds"].widget.choices = [*CLOCKS, (terms.seconds, limit(terms.seconds))]

    def clean_seats(self) -> int:
        return int(self.value_of("seats"))


def fields_of(terms: Terms) -> dict[str, Any]:
    """Return the terms as a form would send them, leaving out the seats and the deal."""
    return {
        "rule": terms.rule,
        "seconds": terms.seconds,
        "holes": terms.holes,
        "quality": terms.quality,
        "boards": "blind" if terms.blind else "live",
        "private": terms.private,
        "rated": terms.rated,
        "head_start": terms.head_start,
    }
