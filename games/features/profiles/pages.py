"""Profiles and the leaderboard."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import clock
from games.features.challenges import queries as challenges
from games.features.clubs.queries.yours import tables_for_two
from games.features.profiles.queries import history
from games.features.profiles.queries.figures import Selection, figures, ratings, scopes_played
from games.features.profiles.queries.leaders import bots, leaders
from games.models import Player, Rating
from games.models.rating import SETTLED_AFTER
from games.players.finding import account
from games.rules.rule import Rule
from games.ways import RACES, SCOPES
from games.web.charts import rating_chart, spread_chart
from games.web.fields import OneOf
from games.web.lookup import Missing
from games.web.visitors import visitor

SENT = 30
PERIODS = {0: _("All time"), 365: _("Past year"), 30: _("Past 30 days"), 7: _("Past 7 days")}


class Filters(forms.Form):
    games = OneOf(_("Games"), [(scope.name, scope.label) for scope in SCOPES.values()])
    rule = OneOf(_("Rule"), [("all", _("Every rule")), *((rule, _(rule.label)) for rule in Rule)])
    days = OneOf(_("Period"), list(PERIODS.items()))
    page = forms.IntegerField(label=_("Page"), required=False, min_value=1, max_value=10**6)


@require_safe
@never_cache
def me(request: HttpRequest) -> HttpResponse:
    player = visitor(request)
    if player is None:
        return redirect("login")
    return _profile(request, player) if player.is_guest else redirect(player)


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = account(name[:100])
    if player is None:
        raise Missing(_("No player has an account by that name. A guest’s profile is theirs alone to see."))
    return _profile(request, player)


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    lists = [(False, leaders(provisional=False)), (True, leaders(provisional=True))]
    context = {"lists": [each for each in lists if each[1]], "settled_after": SETTLED_AFTER, "bots": bots()}
    return render(request, "profiles/leaderboard.html", context)


def _profile(request: HttpRequest, player: Player) -> HttpResponse:
    own, played = request.user.pk == player.id, scopes_played(player)
    filters = Filters({"games": next(iter(played), RACES).name, **request.GET.dict()}, label_suffix="")
    context = {"player": player, "own": own, "filters": filters, "has_played": bool(played)}
    if not filters.is_valid():
        return render(request, "profiles/page.html", context, status=400)

    scope = SCOPES[filters.cleaned_data["games"]]
    rule, days, page = (filters.cleaned_data[name] for name in ("rule", "days", "page"))
    since = clock.now() - days * clock.DAY_MS if days else 0
    selection = Selection(player, scope, None if rule == "all" else rule, since)
    counted, page = figures(selection), page or 1
    seats, more = history.page(selection, page, own=own)
    records = history.records(selection, own=own) if scope.has_rivals else []
    tables = tables_for_two(player, [record.rival for record in records]) if own and records else {}
    rated = ratings(player)
    points = [Rating().points, *(rating for _, rating in rated)]
    context |= {
        "scope": scope,
        "rule": selection.rule,
        "days": days,
        "figures": counted,
        "spread": spread_chart(counted.spread) if counted.hands else None,
        "rating": Rating.objects.filter(player=player).first(),
        "rating_chart": rating_chart(points) if len(points) > 1 else None,
        "ratings": {"since": rated and rated[0][0], "first": points[0], "lowest": min(points), "highest": max(points)},
        "records": [(record, tables.get(record.rival.id)) for record in records],
        "seats": seats,
        "sent": challenges.sent(player, SENT) if own else [],
        "newer": page - 1,
        "older": page + 1 if more else None,
    }
    return render(request, "profiles/page.html", context)
