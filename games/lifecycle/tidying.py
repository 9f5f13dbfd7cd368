"""Delete old rows that nobody will come back for, such as unused lobbies and guests who never played."""

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.core import clock
from games.infrastructure.outbox import retries
from games.lifecycle.locking import changing_players
from games.models import Club, Contest, Hand, Knock, Match, Member, Player, Seat, Ticket, Turn
from games.models.locks import lock_matches
from games.people.players import links, receipts
from games.play.clubs.admission import refresh_knocks
from games.play.notifications import subscriptions

KEPT_MS = 2 * clock.DAY_MS  # a link that is sent one evening still works the next
UNPLAYED_KEPT_MS = 365 * clock.DAY_MS  # for a guest who opened a game, and may have sent its link
AT_ONCE = 100  # so that no move waits long for the database


def tidy() -> bool:
    """Clear one batch away, and say whether there may be more to do."""
    long_ago = clock.now() - KEPT_MS
    Ticket.objects.filter(seen_at__lt=long_ago).delete()
    links.forget_expired()
    _forget_knocks(long_ago)
    unplayed = _delete_games_never_played()
    unused = Match.objects.filter(begun_at=None, created_at__lt=long_ago, presences=None)
    lobbies = unused.exclude(club__is_lasting=True).filter(contest__tournament=None, club__leads_to=None)
    lobbies = lobbies.filter(~Exists(Turn.objects.filter(club=OuterRef("club"))))  # Its link may be opened weeks later.
    with transaction.atomic():
        lock_matches(ids := _batch_of_ids(lobbies))
        clubs = list(lobbies.filter(id__in=ids).values_list("club", flat=True))
        lobbies.filter(id__in=ids).delete()
    Club.objects.filter(id__in=clubs, matches=None).delete()
    guests = _forgettable_guests(long_ago).filter(seats=None, ticket=None, memberships=None, knocks=None)
    guests.filter(id__in=(idle := _batch_of_ids(guests))).delete()
    if ids or idle or unplayed:
        return True
    SessionStore.clear_expired()
    receipts.forget_old()
    subscriptions.forget_ended()
    retries.forget_old()
    return False


def _delete_games_never_played() -> list[int]:
    """Delete the games and clubs of some guests who never played, and whom nobody joined. Return those guests' ids.

    That leaves each of them a guest with nothing, who goes as any other does. Not all of their finished matches are
    locked, but nobody else is in those.
    """
    ids = _batch_of_ids(_guests_who_only_opened_games())
    for guest in Player.objects.filter(id__in=ids):
        with changing_players(guest, will_delete=True):
            if not _guests_who_only_opened_games().filter(id=guest.id).exists():
                continue
            clubs = Club.objects.filter(id__in=list(guest.memberships.values_list("club", flat=True)))
            held = Contest.objects.filter(Q(turn__club__in=clubs) | Q(tournament__club__in=clubs))
            held_ids = list(held.values_list("id", flat=True))
            Match.objects.filter(Q(id__in=guest.seats.values("match")) | Q(club__in=clubs)).delete()
            Match.objects.filter(contest__in=held_ids).delete()
            Contest.objects.filter(id__in=held_ids).delete()
            clubs.delete()
    return ids


def _guests_who_only_opened_games() -> QuerySet[Player]:
    long_ago, guest = clock.now() - UNPLAYED_KEPT_MS, OuterRef("id")
    seats, members = Seat.objects.filter(player=guest), Member.objects.filter(player=guest)
    # A hand that was ended with no move has a score on a day's or a challenge's table, and so counts as played.
    played = Q(seat__match__entry__score__isnull=False) | ~Q(moves=F("seat__match__given_line"))
    rivals = Seat.objects.filter(match=OuterRef("match"), ghost=False).exclude(player=OuterRef("player"))
    mates = Member.objects.filter(club=OuterRef("club"), player__is_bot=False).exclude(player=OuterRef("player"))
    has_a_new_tournament = Q(club__tournaments__created_at__gte=long_ago)
    return _forgettable_guests(long_ago).filter(
        ~Exists(Hand.objects.filter(played, seat__player=guest)),
        Exists(seats) | Exists(members),
        ~Exists(seats.filter(Q(match__created_at__gte=long_ago) | Exists(rivals))),
        ~Exists(members.filter(has_a_new_tournament | Exists(mates))),
    )


def _forgettable_guests(long_ago: int) -> QuerySet[Player]:
    """Return the guests from before a moment who have no key and no drill, and whom no merge, claim or block needs."""
    guests = Player.objects.filter(username=None, is_bot=False, was_blocked=False, created_at__lt=long_ago)
    return guests.filter(merged_into=None, merged_guests=None, sign_in_links=None, claims_on=None, drills=None)


def _forget_knocks(long_ago: int) -> None:
    old = Knock.objects.filter(made_at__lt=long_ago)
    for club in Club.objects.filter(id__in=old.values("club")):
        old.filter(club=club).delete()
        refresh_knocks(club)


def _batch_of_ids(rows: QuerySet[Match] | QuerySet[Player]) -> list[int]:
    return list(rows.values_list("id", flat=True)[:AT_ONCE])
