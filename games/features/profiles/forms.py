from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.core import clock
from games.core.rules.rule import Rule
from games.matches.ways import SCOPES
from games.models import Player
from games.play.careers.selection import Selection, spoilers_for
from games.web.fields import OneOf

PERIODS = {0: _("All time"), 365: _("Past year"), 30: _("Past 30 days"), 7: _("Past 7 days")}


class Filters(forms.Form):
    games = OneOf(_("Games"), [("all", _("All games")), *((scope.name, scope.label) for scope in SCOPES.values())])
    rule = OneOf(_("Rule"), [("all", _("Every rule")), *((rule, _(rule.label)) for rule in Rule)])
    days = OneOf(_("Period"), list(PERIODS.items()))
    page = forms.IntegerField(label=_("Page"), required=False, min_value=1, max_value=10**6)

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.GET, label_suffix="")
        self._viewer_id = request.user.pk

    @property
    def page_number(self) -> int:
        return int(self.cleaned_data["page"] or 1)

    def selection(self, player: Player) -> Selection:
        games, rule, days = (self.cleaned_data[name] for name in ("games", "rule", "days"))
        return Selection(
            player,
            scope=SCOPES.get(games),
            rule=None if rule == "all" else rule,
            since=clock.now() - days * clock.DAY_MS if days else 0,
            is_own=self._viewer_id == player.id,
            spoilers=spoilers_for(self._viewer_id, player, SCOPES.get(games)),
        )
