"""A bot is a ghost whose lines are worked out when it sits down. It is ready once it has one for the next hole."""

from contextlib import suppress
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.core import clock
from games.core.names.cleaning import folded, looks
from games.core.names.labels import Nametag
from games.core.protocol.refusals import Cause, Refused
from games.core.protocol.table import Phase
from games.core.rules.deal import Deal
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.bots import Level
from games.matches import deals
from games.matches.changes import changing
from games.matches.opening import deals_for, open_match, seats_for
from games.matches.seating import changing_seats, take_seat
from games.matches.terms import Terms
from games.models import Hand, Match, Player, Presence, Seat
from games.models.hole import pack_times
from games.models.locks import lock_queue

CLAIM_MS = 10_000  # After this, another process works the line out, since the first may have died.


class Task(NamedTuple):
    opening: Position
    level: Level
    hand_id: int
    twins: tuple[Line, ...]  # the lines of the same bot's other seats at the table


def bot(level: Level) -> Player:
    name = level.bot_name
    look, folded_look = looks(name)
    details = {"name": name, "look": look, "folded_look": folded_look, "password": "!", "level": level.code}
    return Player.objects.get_or_create(username=folded(name), is_bot=True, defaults=details)[0]


def nametags_of_the_bots() -> dict[Level, Nametag]:
    stored = {player.level: player for player in Player.objects.filter(username__in=[level.code for level in Level])}
    return {level: (stored.get(level.code) or bot(level)).nametag for level in Level}


def seat_a_bot(match_id: int, player_id: int, level: Level) -> None:
    player = bot(level)
    with changing_seats(match_id) as (change, club):
        table = change.table
        if table.own_seat(player_id) != table.host(change.now):
            raise Refused(Cause.HOST_SEATS_BOTS)
        if table.rated:
            raise Refused(Cause.NO_BOT_IF_RATED)
        take_seat(table, club, player)


def exhibition() -> Match:
    """Return the race between bots that is on now, or else open a new one."""
    if on_now := _current_exhibition():
        return on_now
    terms, players = Terms(seats=len(Level)), [bot(level) for level in Level]
    solved = deals_for(terms)
    with transaction.atomic():
        lock_queue()
        if on_now := _current_exhibition():
            deals.stock(terms.rule, terms.quality, *solved)
        return on_now or open_match(terms, solved, seats_for(players))


def _current_exhibition() -> Match | None:
    running = Match.objects.filter(due_at__isnull=False).values_list("id", flat=True)
    warming_up = Hand.objects.filter(wanted_at__isnull=False).values_list("hole__match", flat=True)
    return Match.objects.filter(id__in=running.union(warming_up), private=False).exclude(seats__ghost=False).first()


def claim() -> Task | None:
    """Claim the next bot's line to work out, or return None if none is wanted.

    Matches that somebody has open go first. The order is then by hole and seat, so that no match waits for all of
    another's lines. A bot's second seat waits for the line of its first, from which it must differ.
    """
    now = clock.now()
    while hand := _wanted_first(now).first():
        if Hand.objects.filter(id=hand.id, wanted_at__lte=now).update(wanted_at=now + CLAIM_MS):
            opening = Position.opening(Deal.unpack(hand.hole.cards), Rule(hand.hole.match.rule))
            twins = Hand.objects.filter(hole=hand.hole_id, seat__player=hand.seat.player_id, wanted_at=None)
            lines = tuple(twins.values_list("moves", flat=True))
            return Task(opening, Level.of(hand.seat.player.level), hand.id, lines)
    return None


def _wanted_first(now: int) -> QuerySet[Hand]:
    is_awaited = Exists(Presence.objects.filter(match=OuterRef("hole__match")))
    earlier = Hand.objects.filter(hole=OuterRef("hole"), seat__lt=OuterRef("seat"), wanted_at__isnull=False)
    waits_for_a_twin = Exists(earlier.filter(seat__player=OuterRef("seat__player")))
    wanted = Hand.objects.filter(~waits_for_a_twin, wanted_at__lte=now).select_related("hole__match", "seat__player")
    return wanted.order_by(is_awaited.desc(), "hole__number", "seat__number", "wanted_at")


def record(hand_id: int, line: Line, times: tuple[int, ...]) -> None:
    wanted = Hand.objects.filter(id=hand_id, wanted_at__isnull=False)
    # The hand or the match is missing if the bot has been removed meanwhile.
    with suppress(Hand.DoesNotExist, Match.DoesNotExist):
        hand = wanted.select_related("hole").get()
        with changing(hand.hole.match_id) as change:
            table = change.table
            is_next = table.phase(change.now) is Phase.LOBBY and hand.hole.number == table.next_hole_number
            if wanted.update(moves=line, times=pack_times(times), wanted_at=None) and is_next:
                Seat.objects.filter(id=hand.seat_id).update(ready=True)
