"""Run the one queue for a quick race. Each waiting page polls its ticket, and each poll pairs whoever can be paired."""

from contextlib import suppress
from itertools import pairwise

from django.db import transaction

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality, Solved
from games.matches import deals, lobby
from games.matches.opening import Recording, open_against_ghosts, open_match, ready_seat, seats_for
from games.matches.tables import read_table
from games.matches.terms import RATED_SECONDS, Terms
from games.matches.ways import GHOST, QUICK
from games.models import Hand, Match, Player, Rating, Ticket
from games.models.locks import lock_queue
from games.play.quick.finding import recorded_hands, waiting

Pair = tuple[Player, Player]

ARRIVAL_MS = 8_000  # how long a page has from its last poll to open the lobby, allowing for a slow network
READY_MS = 20_000  # how long a player has from the pairing to get ready
# Pairing whoever came first would leave no choice. So two must be this near in rating, plus so much for each second
# that one of them has waited.
NEAR_POINTS, POINTS_A_SECOND = 100, 100


def enter(player: Player, *, private: bool = False) -> None:
    """Put a player in the queue afresh. Their race will be private if either player asks for that."""
    cancel(player)
    now = clock.now()
    rating = Rating.objects.filter(player=player).first() or Rating()
    Ticket.objects.get_or_create(
        player=player, defaults={"points": rating.points, "private": private, "joined_at": now, "seen_at": now}
    )


def cancel(player: Player) -> None:
    """Leave the queue, and any quick race that it led to and that has not begun."""
    if not Ticket.objects.filter(player=player).exists():
        return
    with transaction.atomic():
        lock_queue()
        races = list(Ticket.objects.filter(player=player).values_list("match", flat=True))
        Ticket.objects.filter(player=player).delete()
    for match_id, number in player.seats.filter(match__in=races, match__begun_at=None).values_list("match", "number"):
        with suppress(Refused):  # The race has just begun.
            lobby.leave(match_id, player.id, number)


def ask(player: Player) -> Ticket | None:
    """Note that a player is still waiting, and pair whoever can be paired.

    Return the player's ticket, which has a match once they are paired, or None if they are not in the queue.
    """
    own = Ticket.objects.filter(player=player)
    own.update(seen_at=clock.now())
    if (ticket := own.select_related("match").first()) and ticket.match:
        _requeue_if_rival_is_missing(ticket, ticket.match)
    while likely := _nearest_pair():
        quality = _quality(likely)
        (deal,) = deals.secret(Rule.STANDARD, quality)  # This may wait, so it comes before the lock.
        with transaction.atomic():
            lock_queue()
            if (pair := _nearest_pair()) and _quality(pair) is quality:
                Ticket.objects.filter(player__in=pair).update(match=_open_race(pair, deal))
            else:
                deals.stock(Rule.STANDARD, quality, deal)
    return own.select_related("match").first()


def offers_a_ghost(ticket: Ticket) -> bool:
    return ticket.match is None and recorded_hands(ticket.player).exists()


def race_a_ghost(player: Player) -> Match:
    """Leave the queue and open a race against a recorded hand. If a rival has just been found, give that race."""
    if found := Match.objects.filter(
        id__in=Ticket.objects.filter(player=player).values("match"), begun_at=None
    ).first():
        return found
    hand = recorded_hands(player).select_related("hole__match", "seat").order_by("?").first()
    if hand is None:
        raise Refused(Cause.NO_GHOST)
    return race_a_recording(player, hand)


def race_a_recording(player: Player, hand: Hand, seconds: int = RATED_SECONDS, *, is_chosen: bool = False) -> Match:
    """Leave the queue and open a race against a recorded hand. One who chose the hand may have studied its deal."""
    cancel(player)
    deal = Solved(int(hand.hole.deal), hand.hole.best, hand.hole.best_line)
    rule, quality = Rule(hand.hole.match.rule), Quality(hand.hole.match.quality)
    terms = Terms(
        GHOST, rule, seconds=seconds, deal=deal.number if is_chosen else None, quality=quality, blind=True, private=True
    )
    return open_against_ghosts(terms, [deal], ready_seat(player), [Recording.of(hand)])


def _requeue_if_rival_is_missing(ticket: Ticket, match: Match) -> None:
    """Put a player back in the queue if their rival has left, has not come or is not getting ready.

    They keep the time that they have already waited. A player who is late in getting ready loses their ticket instead.
    """
    table, now = read_table(match.id), clock.now()
    is_late = now >= match.created_at + READY_MS
    polling = Ticket.objects.filter(match=match, seen_at__gte=now - ARRIVAL_MS).values_list("player", flat=True)
    rivals = [seat for seat in table.seats if seat.player_id != ticket.player_id]
    coming = [seat for seat in rivals if seat not in table.absent or seat.player_id in polling]
    if table.has_begun or any(seat.ready or not is_late for seat in coming):
        return
    own, paired = table.seat_of(ticket.player_id), Ticket.objects.filter(player=ticket.player_id, match=match)
    with suppress(Refused):  # The race has just begun.
        if own:
            lobby.leave(match.id, own.player_id, own.number)
        if is_late and own and not own.ready:
            paired.delete()  # Otherwise an unattended page would keep one rival after another waiting.
        else:
            paired.update(match=None)


def _nearest_pair() -> Pair | None:
    now = clock.now()
    neighbours = pairwise(waiting().select_related("player").order_by("points", "joined_at"))
    for low, high in sorted(neighbours, key=lambda pair: pair[1].points - pair[0].points):
        waited = (now - min(low.joined_at, high.joined_at)) / 1000
        if high.points - low.points <= NEAR_POINTS + POINTS_A_SECOND * waited:
            return low.player, high.player
    return None


def _is_rated(pair: Pair) -> bool:
    return not any(player.is_guest for player in pair)


def _quality(pair: Pair) -> Quality:
    return Quality.WINNABLE if _is_rated(pair) else Quality.FRIENDLY


def _open_race(pair: Pair, deal: Solved) -> Match:
    private = Ticket.objects.filter(player__in=pair, private=True).exists()
    terms = Terms(
        QUICK, seconds=RATED_SECONDS, quality=_quality(pair), blind=True, private=private, rated=_is_rated(pair)
    )
    return open_match(terms, [deal], seats_for(pair))
