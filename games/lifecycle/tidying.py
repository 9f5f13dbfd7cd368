"""Delete old rows that nobody will come back for, such as unused lobbies and guests who never played."""

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.core import clock
from games.infrastructure.outbox import retries
from games.models import Club, Contest, Knock, Match, Player, Ticket, Tournament, Turn
from games.models.locks import lock_club, lock_matches
from games.people.players import links, receipts
from games.play.clubs.admission import refresh_knocks
from games.play.notifications import subscriptions

KEPT_MS = 2 * clock.DAY_MS  # a link that is sent one evening still works the next
TOURNAMENT_KEPT_MS = 30 * clock.DAY_MS
AT_ONCE = 100  # so that no move waits long for the database


def tidy() -> bool:
    """Clear one batch away, and say whether there may be more to do."""
    long_ago = clock.now() - KEPT_MS
    Ticket.objects.filter(seen_at__lt=long_ago).delete()
    links.forget_expired()
    _forget_knocks(long_ago)
    _forget_unstarted_tournaments()
    unused = Match.objects.filter(begun_at=None, created_at__lt=long_ago, presences=None)
    lobbies = unused.exclude(club__is_lasting=True).filter(contest__tournament=None, club__leads_to=None)
    lobbies = lobbies.filter(~Exists(Turn.objects.filter(club=OuterRef("club"))))  # Its link may be opened weeks later.
    with transaction.atomic():
        lock_matches(ids := _batch_of_ids(lobbies))
        clubs = list(lobbies.filter(id__in=ids).values_list("club", flat=True))
        lobbies.filter(id__in=ids).delete()
    Club.objects.filter(id__in=clubs, matches=None).delete()
    guests = Player.objects.filter(username=None, was_blocked=False, created_at__lt=long_ago, seats=None, ticket=None)
    guests = guests.filter(memberships=None, knocks=None, drills=None, merged_into=None, merged_guests=None)
    guests = guests.filter(sign_in_links=None, claims_on=None)
    guests.filter(id__in=(idle := _batch_of_ids(guests))).delete()
    if ids or idle:
        return True
    SessionStore.clear_expired()
    receipts.forget_old()
    subscriptions.forget_ended()
    retries.forget_old()
    return False


def _forget_unstarted_tournaments() -> None:
    forgotten = Tournament.objects.filter(hole=0, created_at__lt=clock.now() - TOURNAMENT_KEPT_MS)
    for club_id in list(forgotten.values_list("club", flat=True)):
        with transaction.atomic():
            lock_club(club_id)
            contests = list(forgotten.filter(club=club_id).values_list("contest", flat=True))
            matches = Match.objects.filter(contest__in=contests)
            lock_matches(list(matches.values_list("id", flat=True)))
            matches.delete()
            Contest.objects.filter(id__in=contests).delete()
            Club.objects.filter(id=club_id, tournaments=None).delete()


def _forget_knocks(long_ago: int) -> None:
    old = Knock.objects.filter(made_at__lt=long_ago)
    for club in Club.objects.filter(id__in=old.values("club")):
        old.filter(club=club).delete()
        refresh_knocks(club)


def _batch_of_ids(rows: QuerySet[Match] | QuerySet[Player]) -> list[int]:
    return list(rows.values_list("id", flat=True)[:AT_ONCE])
