"""A club's standings follow from its results. The end of a race writes nothing: a reader adds the races since the last.

What has been added up is cached with each member. No reader adds more than a few races. A club that needs more gets a
**recount**, which the sweep makes with no lock while the cached totals stay on show.
"""

import secrets
from collections.abc import Collection

from django.db import transaction

from games.models import Club
from games.models.locks import lock_club
from games.people.members.counting import Count, pairs_of, totals_of

__all__ = ["Recount", "ask_for_recounts", "bring_up_to_date", "count_afresh", "pairs_of", "totals_of"]

AT_ONCE = 100


def bring_up_to_date(club: Club) -> bool:
    """Add the latest races to the members' totals. Return False if the totals are still waiting for a recount."""
    if club.recount_ticket is None and not Count(club).uncounted(1):
        return True
    club.refresh_from_db(fields=["counted_to", "turns_counted_to", "recount_ticket"])
    uncounted = Count(club).uncounted(AT_ONCE + 1)
    if len(uncounted) > AT_ONCE:
        if club.recount_ticket is None:
            Club.objects.filter(id=club.id, recount_ticket=None).update(recount_ticket=_new_ticket())
        return False
    if uncounted:
        with transaction.atomic():
            count = Count(lock_club(club.id))
            if results := count.uncounted(AT_ONCE):
                count.add(results)
                count.store()
    return club.recount_ticket is None


def count_afresh(club: Club) -> None:
    """Have every race counted again, after results have changed hands. The caller holds the club's lock.

    The next reader does that if the races are few.
    """
    club.refresh_from_db(fields=["recount_ticket"])
    count = Count(club, is_afresh=True)
    if club.recount_ticket is None and len(count.uncounted(AT_ONCE + 1)) <= AT_ONCE:
        count.store()
    else:
        ask_for_recounts([club.id])


def ask_for_recounts(club_ids: Collection[int]) -> None:
    """Leave it to the sweep to count these clubs afresh. A recount that is under way is void, as its ticket is old."""
    Club.objects.filter(id__in=club_ids, holds_tournaments=False).update(recount_ticket=_new_ticket())


class Recount:
    """A recount adds all of a club's races up, a few at a time, and changes nothing until it is stored."""

    def __init__(self, club: Club) -> None:
        self.club = club
        self._count = Count(club, is_afresh=True)

    def go_on(self) -> bool:
        """Add the next few races, and say whether there may be more."""
        results = self._count.uncounted(AT_ONCE)
        self._count.add(results)
        return len(results) == AT_ONCE

    def store(self) -> bool:
        """Replace the cached totals and return True, unless the recount is void. The caller holds the club's lock."""
        own = Club.objects.filter(id=self.club.id, recount_ticket=self.club.recount_ticket)
        if self.club.recount_ticket is None or not own.update(recount_ticket=None):
            return False
        self._count.store()
        return True


def _new_ticket() -> int:
    return secrets.randbits(62)
