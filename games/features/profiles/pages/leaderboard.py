"""Show the leaderboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.features.profiles.queries import leaders
from games.models.rank import rank_of
from games.web.visitors import visitor


@require_safe
@never_cache
def leaderboard(request: HttpRequest) -> HttpResponse:
    viewer = visitor(request)
    context = {
        "rank": rank_of(viewer).first() if viewer else None,
        "friends": leaders.among_friends(viewer) if viewer else [],
        "accounts": leaders.among_accounts(viewer),
        "ratings": leaders.rated(provisional=False),
        "provisional_ratings": leaders.rated(provisional=True),
    }
    return render(request, "profiles/leaderboard.html", context)
