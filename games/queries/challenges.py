"""Challenges, and how those who took them up have done."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import F, QuerySet

from games import clock
from games.models import Challenge, Entry, Hand, Player, Reply, Seat
from games.protocol.table import Ending
from games.rules.line import UNDO
from games.rules.places import Result, places


@dataclass(frozen=True)
class Row:
    place: int
    player: Player
    result: Result
    reply: Reply | None  # the sender has none


@dataclass(frozen=True)
class Standings:
    challenge: Challenge
    rows: list[Row]  # the leader first

    @property
    def replies(self) -> list[Reply]:
        return [row.reply for row in self.rows if row.reply]

    @property
    def leaders(self) -> list[Row]:
        return [row for row in self.rows if row.place == 1]


def may_be_sent(hand: Hand) -> bool:
    return hand.score is not None and not (hand.aided or UNDO in hand.moves or hand.ending == Ending.EXPIRED)


def find_challenge(code: str) -> Challenge | None:
    return _challenges().filter(code=code).first()


def obstacle(challenge: Challenge, player_id: int | None) -> str | None:
    """Why this player cannot begin a race against its ghost, if they cannot."""
    source = challenge.hand.hole.match
    elsewhere = Seat.objects.filter(player=player_id or 0).exclude(match__entry__challenge=challenge)
    if elsewhere.filter(match__holes__deal=challenge.hand.hole.deal, match__holes__starts_at__isnull=False).exists():
        return "You have played this deal already."
    if clock.now() >= challenge.expires_at:
        return "This challenge has expired."
    if clock.now() < (source.sealed_until or 0):
        return "This is a daily deal. Its ghost can be raced once the day has ended everywhere."
    return None


def own_entry(challenge: Challenge, player_id: int | None) -> Entry | None:
    return Entry.objects.filter(replies__challenge=challenge, player=player_id or 0).select_related("match").first()


def answered_by(entry: Entry) -> list[Challenge]:
    return list(_challenges().filter(replies__entry=entry).order_by("id"))


def standings(challenges: Sequence[Challenge]) -> list[Standings]:
    timed = _results().filter(challenge__in=challenges, entry__match__seats__number=0)
    # By challenge and player: one who has signed in may have a reply from their time as a guest too.
    replies: dict[int, dict[int, tuple[Player, Result, Reply]]] = defaultdict(dict)
    for reply in timed.annotate(time_ms=F("entry__match__seats__total_ms")).order_by("id"):
        player, result = reply.entry.player, Result(reply.entry.score or 0, reply.time_ms)
        replies[reply.challenge_id].setdefault(player.id, (player, result, reply))
    return [_ranked(challenge, list(replies[challenge.id].values())) for challenge in challenges]


def sent(sender: Player, limit: int) -> list[Standings]:
    """The newest first."""
    return standings(list(_challenges().filter(hand__seat__player=sender).order_by("-expires_at", "-id")[:limit]))


def news(sender: Player) -> list[Reply]:
    unseen = _results().filter(seen=False, challenge__hand__seat__player=sender)
    return list(unseen.select_related("challenge__hand").order_by("-id")[:5])


def _challenges() -> QuerySet[Challenge]:
    return Challenge.objects.select_related("hand__hole__match", "hand__seat__player")


def _results() -> QuerySet[Reply]:
    """A guest who signs in may turn out to be the sender."""
    replies = Reply.objects.filter(entry__score__isnull=False).select_related("entry__player", "entry__match")
    return replies.exclude(entry__player=F("challenge__hand__seat__player"))


def _ranked(challenge: Challenge, replies: Sequence[tuple[Player, Result, Reply]]) -> Standings:
    hand = challenge.hand
    field = [(hand.seat.player, Result(hand.score or 0, hand.time_ms or 0), None), *replies]
    order = places([result for _, result, _ in field], by_time=hand.hole.match.seconds > 0)
    rows = [Row(place, *runner) for place, runner in zip(order, field, strict=True)]
    return Standings(challenge, sorted(rows, key=lambda row: row.place))
