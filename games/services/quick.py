"""The one queue for a quick race. Each waiting page asks about its ticket, and each asking pairs whoever can be."""

from contextlib import suppress
from itertools import pairwise

from django.db import transaction

from games import clock
from games.models import Match, Player, Rating, Seat, Ticket
from games.protocol.inbound import Refused
from games.protocol.table import Kind
from games.rules.deal import secret_number
from games.services import lobby
from games.services.locks import lock_queue
from games.services.matches import RATED_SECONDS, open_match

FRESH_MS = 5_000  # a page that has not asked for this long is taken for closed
# Pairing whoever came first would leave no choice. So two must be this near in rating, plus so much for each second
# that one of them has waited.
NEAR_POINTS, POINTS_A_SECOND = 100, 100


def enter(player: Player) -> None:
    cancel(player)
    now = clock.now()
    rating = Rating.objects.filter(player=player).first() or Rating()
    Ticket.objects.get_or_create(player=player, defaults={"points": rating.points, "joined_at": now, "seen_at": now})


def cancel(player: Player) -> None:
    """Leave the queue, and any quick race that it led to and that has not begun."""
    with transaction.atomic():
        lock_queue()
        Ticket.objects.filter(player=player).delete()
    waiting = Seat.objects.filter(player=player, match__kind=Kind.QUICK, match__begun_at=None)
    for match_id, number in list(waiting.values_list("match", "number")):
        with suppress(Refused):  # it has just begun
            lobby.leave(match_id, player.id, number)


def ask(player: Player) -> Ticket | None:
    """The player's ticket, with its match once they are paired."""
    with transaction.atomic():
        lock_queue()
        now = clock.now()
        Ticket.objects.filter(player=player).update(seen_at=now)
        _pair(now)
        return Ticket.objects.select_related("match").filter(player=player).first()


def _pair(now: int) -> None:
    waiting = Ticket.objects.filter(match=None, seen_at__gte=now - FRESH_MS).select_related("player")
    neighbours = pairwise(waiting.order_by("points", "joined_at"))
    for low, high in sorted(neighbours, key=lambda pair: pair[1].points - pair[0].points):
        waited = (now - min(low.joined_at, high.joined_at)) / 1000
        if not (low.match or high.match) and high.points - low.points <= NEAR_POINTS + POINTS_A_SECOND * waited:
            low.match = high.match = _race([low.player, high.player])
            Ticket.objects.bulk_update([low, high], ["match"])


def _race(players: list[Player]) -> Match:
    rated = not any(player.is_guest for player in players)
    match = Match(kind=Kind.QUICK, size=2, seconds=RATED_SECONDS, blind=True, rated=rated, reserved=True)
    seats = [Seat(number=number, player=player) for number, player in enumerate(players)]
    return open_match(match, [secret_number()], seats)
