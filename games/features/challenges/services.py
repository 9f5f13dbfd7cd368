"""Send a hand as a challenge, and take one up."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError, transaction

from games.core import clock
from games.core.protocol.refusals import Cause, Refused
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality, Solved
from games.features.challenges.queries import may_be_sent
from games.matches.opening import Recording, ready_seat
from games.matches.terms import Terms
from games.matches.ways import CHALLENGE, WAYS
from games.models import Challenge, Hand, Match, Player, Reply, Seat
from games.models.locks import lock_matches
from games.play.contests.entering import enter, open_contest
from games.play.contests.standings import entry_of

LIFETIME_MS = 30 * clock.DAY_MS


def send(hand_id: int) -> Challenge:
    """Return the challenge for a hand, making it if need be. A hand has one link, and sending it again renews that."""
    hand = Hand.objects.select_related("hole__match").get(id=hand_id)
    if cause := WAYS[hand.hole.match.kind].why_no_challenge:
        raise Refused(cause)
    if not may_be_sent(hand):
        raise Refused(Cause.AIDED)
    hole, challenge = hand.hole, Challenge(hand=hand, expires_at=clock.now() + LIFETIME_MS)
    if not Challenge.objects.filter(hand=hand).update(expires_at=challenge.expires_at):
        deals = [Solved(int(hole.deal), hole.best, hole.best_line)]
        with suppress(IntegrityError), transaction.atomic():  # Another tab may have been quicker.
            lock_matches([hole.match_id])
            challenge.contest = open_contest(
                challenge.get_absolute_url(), Rule(hole.match.rule), hole.match.seconds, deals
            )
            challenge.save()
            Seat.objects.filter(id=hand.seat_id).update(has_challenge=True)
    return Challenge.objects.get(hand=hand)


def accept(challenge: Challenge, player: Player) -> Match:
    """Enter the player in a challenge, and return their match. The caller has checked that there is no `obstacle`."""
    terms = Terms(CHALLENGE, quality=Quality(challenge.hand.hole.match.quality), blind=True, private=True)
    with transaction.atomic():
        entry = enter(challenge.contest, ready_seat(player), terms, [Recording.of(challenge.hand)])
        Reply.objects.get_or_create(challenge=challenge, entry=entry)
    return entry.match


def reply_with_own_attempt(challenge: Challenge, player: Player) -> None:
    """If the hand that was sent is from a daily deal which the player has played in time, set the two side by side."""
    entry = entry_of(challenge.daily, player.id)
    if entry and not entry.is_late and player != challenge.sender and not challenge.has_expired:
        Reply.objects.get_or_create(challenge=challenge, entry=entry)


def mark_as_seen(replies: Sequence[Reply]) -> None:
    Reply.objects.filter(id__in=[reply.id for reply in replies if not reply.seen]).update(seen=True)
