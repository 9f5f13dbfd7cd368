"""Attempts at the day's deal and at challenges. Each is a match like any other, and begins as it is made."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError, transaction

from games import clock
from games.models import Challenge, Day, Entry, Hand, Match, Player, Seat
from games.models.contest import CHALLENGE_DAYS
from games.protocol.inbound import Refused
from games.protocol.table import Kind
from games.queries.contests import may_be_sent
from games.rules.rule import Rule
from games.services import deals
from games.services.changes import catch_up
from games.services.matches import open_match
from games.solver.dealer import Quality, Solved


def todays_deal() -> Day:
    number = clock.today()
    if day := Day.objects.filter(number=number).first():
        return day
    (deal,) = deals.secret(Rule.STANDARD, Quality.WINNABLE)
    details = {"deal": str(deal.number), "best": deal.best, "best_line": deal.line}
    return Day.objects.get_or_create(number=number, defaults=details)[0]


def play_the_daily(player: Player) -> Match:
    day = todays_deal()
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
    return _attempt(match, deal, player, {"challenge": challenge}, [challenge.hand])


def mark_as_seen(entries: Sequence[Entry]) -> None:
    Entry.objects.filter(id__in=[entry.id for entry in entries if entry.is_news]).update(is_news=False)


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
        catch_up(match.id)  # everyone is ready, so it begins
    return player.entries.get(**contest).match
