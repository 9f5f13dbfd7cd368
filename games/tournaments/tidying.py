"""Clear away a tournament that was never started."""

from django.db import transaction

from games import clock
from games.models import Club, Contest, Match, Tournament
from games.models.locks import lock_club, lock_matches

KEPT_MS = 30 * clock.DAY_MS


def tidy() -> None:
    forgotten = Tournament.objects.filter(hole=0, created_at__lt=clock.now() - KEPT_MS)
    for club_id in list(forgotten.values_list("club", flat=True)):
        with transaction.atomic():
            lock_club(club_id)
            contests = list(forgotten.filter(club=club_id).values_list("contest", flat=True))
            matches = Match.objects.filter(contest__in=contests)
            lock_matches(list(matches.values_list("id", flat=True)))
            matches.delete()
            Contest.objects.filter(id__in=contests).delete()
            Club.objects.filter(id=club_id, tournaments=None).delete()
