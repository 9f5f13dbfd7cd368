"""The day's table, and who has tried a challenge."""

from collections import Counter
from dataclasses import dataclass
from itertools import count, takewhile

from django.db.models import Count

from games import clock
from games.models import Challenge, Day, Entry, Hand, Player, Seat
from games.protocol.table import Ending
from games.rules.line import UNDO

LISTED = 50


@dataclass(frozen=True)
class Standings:
    spread: Counter[int]  # of everyone's scores, guests' too
    accounts: list[Entry]

    @property
    def players(self) -> int:
        return self.spread.total()

    def rank(self, score: int | None) -> int | None:
        """By score alone."""
        return None if score is None else 1 + sum(n for other, n in self.spread.items() if other < score)

    @property
    def rows(self) -> list[tuple[int | None, Entry]]:
        return [(self.rank(entry.score), entry) for entry in self.accounts]


def standings(day: Day) -> Standings:
    scored = day.entries.filter(score__isnull=False)
    spread = {score: n for score, n in scored.values_list("score").annotate(Count("score")) if score is not None}
    accounts = scored.filter(player__username__isnull=False, player__is_active=True).select_related("player")
    return Standings(Counter(spread), list(accounts.order_by("score", "id")[:LISTED]))


def streak(player: Player) -> int:
    """Days in a row with a result. A day that can still get one, being today or begun, does not break it."""
    scores = dict(player.entries.filter(day__isnull=False).values_list("day", "score"))
    last = clock.today()
    if scores.get(last) is None:
        last -= 1 + (last - 1 in scores and scores[last - 1] is None)
    return len(list(takewhile(lambda day: scores.get(day) is not None, count(last, -1))))


def is_sealed(match_id: int, sealed_until: int | None, player_id: int | None) -> bool:
    """Another's attempt at a daily deal is closed to whoever may yet play it, or is playing it past midnight."""
    if sealed_until is None:
        return False
    own = attempt_on(sealed_until // clock.DAY_MS - 1, player_id)
    if own is None:
        return clock.now() < sealed_until
    return own.match.finished_at is None and own.match_id != match_id


def attempt_on(day: int, player_id: int | None) -> Entry | None:
    return Entry.objects.filter(day=day, player=player_id or 0).select_related("match").first()


def may_be_sent(hand: Hand) -> bool:
    return hand.score is not None and not (hand.aided or UNDO in hand.moves or hand.ending == Ending.EXPIRED)


def find_challenge(code: str) -> Challenge | None:
    return Challenge.objects.filter(code=code).select_related("hand__hole__match", "hand__seat__player").first()


def obstacle(challenge: Challenge, player_id: int | None) -> str | None:
    """Why this player cannot begin an attempt, if they cannot."""
    source = challenge.hand.hole.match
    elsewhere = Seat.objects.filter(player=player_id or 0).exclude(match__entry__challenge=challenge)
    if elsewhere.filter(match__holes__deal=challenge.hand.hole.deal, match__holes__starts_at__isnull=False).exists():
        return "You have played this deal already."
    if clock.now() >= challenge.expires_at:
        return "This challenge has expired."
    if clock.now() < (source.sealed_until or 0):
        return "This is today’s daily deal. Play it there now, or race the ghost once the day has ended."
    return None


def tried(challenge: Challenge) -> list[Entry]:
    entries = challenge.entries.filter(score__isnull=False).select_related("player", "match")
    return list(entries.order_by("score", "id"))


def news(sender: Player) -> list[Entry]:
    entries = Entry.objects.filter(is_news=True, challenge__hand__seat__player=sender)
    return list(entries.select_related("player", "challenge__hand").order_by("-id")[:5])


def past_days(limit: int) -> list[Day]:
    return list(Day.objects.filter(number__lt=clock.today()).order_by("-number")[:limit])
