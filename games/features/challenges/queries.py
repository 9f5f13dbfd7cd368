"""Read challenges, and the results of those who took them up."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import F, QuerySet

from games.core.protocol.refusals import Cause
from games.core.protocol.table import Ending
from games.core.rules.line import was_helped
from games.matches import access
from games.matches.ways import WAYS
from games.models import Challenge, Entry, Hand, Match, Player, Reply, Seat
from games.models.prepared import prepared
from games.play.contests.standings import Row, ranked, result_of

NEWEST_FIRST = ("-expires_at", "-id")


@dataclass(frozen=True)
class ChallengeTable:
    challenge: Challenge
    rows: list[tuple[Row, Reply | None]]  # the leader first; the sender's row has no reply

    @property
    def replies(self) -> list[Reply]:
        return [reply for _, reply in self.rows if reply]

    @property
    def leader(self) -> Row | None:
        """Return the row in first place, or None if first place is shared."""
        leaders = [row for row, _ in self.rows if row.place == 1]
        return leaders[0] if len(leaders) == 1 else None


def may_be_sent(hand: Hand) -> bool:
    return hand.score is not None and not was_helped(hand.moves, hand.helped_at) and hand.ending != Ending.EXPIRED


def best_hole_to_send(match: Match, player_id: int | None) -> int | None:
    """Return the number of the hole of the player's best hand that may be sent, or None if none may."""
    if WAYS[match.kind].why_no_challenge:
        return None
    own = Hand.objects.filter(seat__match=match, seat__player=player_id, seat__ghost=False)
    hands = own.select_related("hole").order_by("score", "hole__number")
    return next((hand.hole.number for hand in hands if may_be_sent(hand)), None)


def find_challenge(code: str) -> Challenge | None:
    return _challenges().filter(code=code).first()


def obstacle(challenge: Challenge, player_id: int | None) -> Cause | None:
    """Return the reason why this player cannot begin a race against the challenge's ghost, or None if they can."""
    elsewhere = Seat.objects.filter(player=player_id).exclude(match__contest=challenge.contest_id)
    if elsewhere.filter(match__holes__deal=challenge.hand.hole.deal, match__holes__starts_at__isnull=False).exists():
        return Cause.DEAL_PLAYED
    if challenge.has_expired:
        return Cause.CHALLENGE_EXPIRED
    if access.is_sealed(challenge.daily):
        return Cause.GHOST_SEALED
    return None


def own_reply(challenge: Challenge, player_id: int | None) -> Entry | None:
    return Entry.objects.filter(replies__challenge=challenge, player=player_id).select_related("match").first()


def duel(challenge: Challenge, own: Entry | None) -> list[Row]:
    """Rank a finished attempt against the hand that it was to beat. The list is empty for any other."""
    if own is None or own.score is None or own.player_id == challenge.sender.id:
        return []
    return ranked(challenge.contest, [(challenge.sender, challenge.to_beat), (own.player, result_of(own))])


def answered_by(entry: Entry) -> list[Challenge]:
    return list(_challenges().filter(replies__entry=entry).order_by("id"))


def tables_of(challenges: Sequence[Challenge]) -> list[ChallengeTable]:
    # Keep one reply for each player: whoever has signed in may have another from their time as a guest.
    replies: dict[int, dict[Player, Reply]] = defaultdict(dict)
    for reply in _scored_replies().filter(challenge__in=challenges).order_by("id"):
        replies[reply.challenge_id].setdefault(reply.entry.player, reply)
    return [_table(challenge, replies[challenge.id]) for challenge in challenges]


def sent(sender: Player, limit: int) -> list[ChallengeTable]:
    """Return the tables of the challenges that a player has sent, the most recently sent first."""
    # The ids are read first, since PostgreSQL plans for a sender of one challenge, and would join all that they have.
    ids = _sent_by(sender).all(limit)
    return tables_of(list(_challenges().filter(id__in=ids).order_by(*NEWEST_FIRST))) if ids else []


def news(sender: Player) -> list[Reply]:
    return _unseen_replies(sender).all(5)


@prepared
def _sent_by(sender: Player) -> QuerySet[Challenge, int]:
    own = Challenge.objects.filter(hand__seat__in=_seats_sent_from(sender))
    return own.order_by(*NEWEST_FIRST).values_list("id", flat=True)


@prepared
def _unseen_replies(sender: Player) -> QuerySet[Reply]:
    unseen = _scored_replies().filter(seen=False, challenge__hand__seat__in=_seats_sent_from(sender))
    return unseen.select_related("challenge__hand").order_by("-id")


def _seats_sent_from(sender: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(player=sender, has_challenge=True)


def _challenges() -> QuerySet[Challenge]:
    return Challenge.objects.select_related("contest", "hand__hole__match__contest__day", "hand__seat__player")


def _scored_replies() -> QuerySet[Reply]:
    """Return the scored replies, but not the sender's own: a guest who signs in may prove to be the sender."""
    replies = Reply.objects.filter(entry__score__isnull=False).select_related("entry__player", "entry__match")
    return replies.exclude(entry__player=F("challenge__hand__seat__player"))


def _table(challenge: Challenge, replies: dict[Player, Reply]) -> ChallengeTable:
    results = [(challenge.sender, challenge.to_beat)]
    results += [(player, result_of(reply.entry)) for player, reply in replies.items()]
    return ChallengeTable(challenge, [(row, replies.get(row.player)) for row in ranked(challenge.contest, results)])
