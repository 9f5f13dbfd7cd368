"""Find who is in the queue, and whose recorded hand can stand in for a rival."""

from django.db.models import Exists, F, OuterRef, QuerySet

from games.core import clock
from games.core.protocol.table import Ending
from games.core.rules.rule import Rule
from games.matches.finding import listed
from games.matches.terms import RATED_SECONDS
from games.models import Hand, Hole, Member, Player, Seat, Ticket
from games.models.prepared import prepared

FRESH_MS = 5_000  # A page that has not polled for this long is taken for closed.
LATEST = 200  # So many of the site's latest public matches, or of one player's, are searched for a recorded hand.


def waiting() -> QuerySet[Ticket]:
    return _waiting_since(clock.now() - FRESH_MS)


def is_anyone_waiting(viewer: Player | None) -> bool:
    return _others_waiting(viewer, clock.now() - FRESH_MS).exists()


def recorded_hands(player: Player) -> QuerySet[Hand]:
    """Return the hands that a player can race as a ghost.

    They are strangers' public hands, played out unaided within a quick race's clock, on deals new to the player.
    """
    public = listed().filter(finished_at__isnull=False)
    of_people = public.filter(Exists(Seat.objects.filter(match=OuterRef("id"), ghost=False)))
    latest = list(of_people.order_by("-finished_at").values_list("id", flat=True)[:LATEST])
    friends = Member.objects.filter(club__in=player.memberships.values("club")).values("player")
    hands = _on_new_deals(_played_out(), player).filter(
        seat__match__in=latest,
        seat__match__rule=Rule.STANDARD,
        ended_at__lte=F("hole__starts_at") + RATED_SECONDS * 1000,
    )
    return hands.exclude(seat__player__in=friends)


def public_hands_of(rival: Player) -> QuerySet[Hand]:
    """Return the hands among a player's latest games that anyone may race as a ghost."""
    seats = Seat.objects.filter(player=rival, ghost__in=[False], finished_at__isnull=False).order_by("-finished_at")
    hands = _played_out().filter(seat__in=list(seats.values_list("id", flat=True)[:LATEST]))
    public = hands.filter(seat__match__private=False, seat__player__is_flagged=False)
    return public.exclude(seat__match__contest__sealed_until__gt=clock.now())


def best_hand_of(rival: Player, player: Player) -> Hand | None:
    """Return the best of a rival's latest public hands whose deal this player has not had, or None."""
    hands = _on_new_deals(public_hands_of(rival), player)
    return hands.select_related("hole__match", "seat").order_by("score", "time_ms", "id").first()


def _played_out() -> QuerySet[Hand]:
    """Return people's hands that were played to their end unaided."""
    return Hand.objects.filter(
        seat__ghost=False, seat__player__is_active=True, on_record=True, ending__in=[Ending.CLEARED, Ending.STUCK]
    )


def _on_new_deals(hands: QuerySet[Hand], player: Player) -> QuerySet[Hand]:
    return hands.exclude(hole__deal__in=Hole.objects.filter(match__seats__player=player).values("deal"))


def _waiting_since(moment: int) -> QuerySet[Ticket]:
    return Ticket.objects.filter(match=None, player__is_active=True, seen_at__gte=moment)


@prepared
def _others_waiting(viewer: Player | None, since: int) -> QuerySet[Ticket]:
    return _waiting_since(since).exclude(player=viewer)
