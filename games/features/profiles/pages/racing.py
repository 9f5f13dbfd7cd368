"""Race the best public hand of a profile's player."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.features.profiles.services import race_the_best_hand
from games.models import Player
from games.web.lookup import player_named
from games.web.naming import leads_to_the_cards


@leads_to_the_cards
def race(request: HttpRequest, player: Callable[[], Player], name: str) -> HttpResponse:
    rival = player_named(request, name)
    return redirect(race_the_best_hand(rival, player()))
