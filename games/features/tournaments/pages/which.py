"""Which tournament an address names."""

from django.http import HttpRequest

from games.models import Tournament
from games.tournaments.finding import find_tournament
from games.web.lookup import by_code
from games.words import gettext_noop

NO_TOURNAMENT = gettext_noop("No tournament has that code. It may be mistyped.")


def tournament_at(request: HttpRequest, code: str, number: int | None = None) -> Tournament:
    return by_code(request, code, lambda code: find_tournament(code, number), NO_TOURNAMENT)
