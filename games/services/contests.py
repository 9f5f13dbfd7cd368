"""Attempts at the day's deal and at challenges. Each is a match like any other, in which everyone is ready."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError, transaction

from games import clock
from games.models import Challenge, Day, Entry, Hand, Match, Player, Reply, Seat
from games.models.contest import CHALLENGE_DAYS
from games.protocol.inbound import Refused
from games.protocol.table import Kind
from games.queries.challenges import may_be_sent
from games.queries.days import attempt_on
from games.rules.rule import Rule
from games.services import deals
from games.services.changes import catch_up
from games.services.matches import open_match
from games.solver.dealer import Quality, Solved


def deal_of(number: int) -> Day:
    if day := Day.objects.filter(number=number).first():
        return day
    (deal,) = deals.secret(Rule.STANDARD, Quality.WINNABLE)
    details = {"deal": str(deal.number), "best": deal.best, "best_line": deal.line}
    return Day.objects.get_or_create(number=number, defaults=details)[0]


def play_the_daily(player: Player, today: int) -> Match:
    """`today` is by the player's own calendar."""
    day = deal_of(today)
    match = Match(kind=Kind.DAILY, size=1, seconds=0, quality=Quality.WINNABLE, sealed_until=day.ends_at)
    return _attempt(match, Solved(int(day.deal), day.best, day.best_line), player, {"day": day})


def send(hand_id: int, player: Player) -> Challenge:
    """A hand has one link. Sending it again gives it a new lease."""
    hand = Hand.objects.filter(id=hand_id, seat__player=player, seat__ghost=False).first()
    if hand is None or not may_be_sent(hand):
        raise Refused("aided", "Only a finished hand that you played without help can be sent as a challenge.")
    lease = {"expires_at": clock.now() + CHALLENGE_DAYS * clock.DAY_MS}
    return Challenge.objects.update_or_create(hand=hand, defaults=lease)[0]


def accept(challenge: Challenge, player: Player) -> Match:
    """The caller has seen that there is no `obstacle`."""
    hole = challenge.hand.hole
    match = Match(
        kind=Kind.CHALLENGE, rule=hole.match.rule, size=2, seconds=hole.match.seconds, blind=True, private=True
    )
    deal = Solved(int(hole.deal), hole.best, hole.best_line)
    with transaction.atomic():
        match = _attempt(match, deal, player, {"challenge": challenge}, [challenge.hand])
        Reply.objects.get_or_create(challenge=challenge, entry=match.entry)
    return match


def reply_with_the_daily(challenge: Challenge, player: Player) -> None:
    """If the hand that was sent is of a daily deal at which the player has an attempt too, set the two side by side."""
    sealed_until = challenge.hand.hole.match.sealed_until
    if sealed_until is None or player == challenge.hand.seat.player or clock.now() >= challenge.expires_at:
        return
    if entry := attempt_on(Day.ending_at(sealed_until).number, player.id):
        Reply.objects.get_or_create(challenge=challenge, entry=entry)


def mark_as_seen(replies: Sequence[Reply]) -> None:
    Reply.objects.filter(id__in=[reply.id for reply in replies if not reply.seen]).update(seen=True)


def _attempt(
    match: Match, deal: Solved, player: Player, contest: dict[str, Day | Challenge], ghosts: Sequence[Hand] = ()
) -> Match:
    """The player's attempt: this new one, or the one that they have already."""
    seats = [Seat(number=0, player=player, ready=True)]
    seats += [Seat(number=1, player_id=hand.seat.player_id, ghost=True, ready=True) for hand in ghosts]
    with suppress(IntegrityError), transaction.atomic():
        open_match(match, [deal], seats)
        Entry.objects.create(player=player, match=match, **contest)
        for seat, hand in zip(seats[1:], ghosts, strict=True):
            seat.hands.update(moves=hand.moves, times=hand.times)
        catch_up(match.id)  # A hand alone begins now, and a race once its player is there.
    return player.entries.get(**contest).match
