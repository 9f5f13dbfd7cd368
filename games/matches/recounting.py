"""Make the recounts that clubs are waiting for, and pass the new totals on to their lobbies."""

from contextlib import suppress

from django.db import transaction

from games.matches.seating import refresh_standings_in_the_lobby
from games.models import Club, Match
from games.models.locks import lock_club
from games.people.members import standings
from games.people.members.standings import Recount

AT_ONCE = 50


def recounts_due() -> list[Recount]:
    return [Recount(club) for club in Club.objects.filter(recount_ticket__isnull=False).order_by("id")[:AT_ONCE]]


def finish(recount: Recount) -> None:
    with suppress(Club.DoesNotExist), transaction.atomic():
        club = lock_club(recount.club.id)
        if recount.store():
            with suppress(Match.DoesNotExist):
                refresh_standings_in_the_lobby(club)


def wait_for_exact_totals(club: Club) -> None:
    """Bring a club's totals up to date however long that takes, for an answer that cannot be corrected later."""
    while not standings.bring_up_to_date(club):
        recount = Recount(Club.objects.get(id=club.id))
        while recount.go_on():
            pass
        finish(recount)
