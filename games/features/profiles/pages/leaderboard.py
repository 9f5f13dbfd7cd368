from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.features.profiles.queries.leaders import bots, leaders
from games.models.rating import SETTLED_AFTER


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    lists = [(False, leaders(provisional=False)), (True, leaders(provisional=True))]
    context = {"lists": [each for each in lists if each[1]], "settled_after": SETTLED_AFTER, "bots": bots()}
    return render(request, "profiles/leaderboard.html", context)
