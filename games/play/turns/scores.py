"""Place the hands of a turn. The score of an open turn and the race that it becomes both come from here."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import OuterRef, Subquery

from games.core.rules.head_start import above_the_least
from games.core.rules.places import Result, is_win, places
from games.models import Member, Seat, Turn
from games.people.members import membership, standings
from games.play.turns.finding import entries_at, open_turns


class Played(NamedTuple):
    """This is a hand of a turn, which the club reads as that of the member with the id `holder_id`."""

    holder_id: int
    seat_id: int
    code: str
    finished_at: int
    score: int
    time_ms: int


class Placed(NamedTuple):
    hand: Played
    head_start: int
    place: int

    @property
    def net(self) -> int:
        return self.hand.score - self.head_start


@dataclass(frozen=True)
class OpenScore:
    """This is how an open turn stands, for a member who has played it."""

    turn: Turn
    rows: list[Placed]  # the leader first
    own: Placed
    own_code: str  # This is the code of the member's attempt.

    @property
    def is_a_race(self) -> bool:
        return len(self.rows) > 1

    @property
    def is_level(self) -> bool:
        return self.is_a_race and self.rows[1].place == 1

    @property
    def winning(self) -> list[int]:
        """Return the ids of the members who would gain a win if the turn closed now."""
        field = {row.place for row in self.rows}
        return [row.hand.holder_id for row in self.rows if is_win(row.place, list(field))]


class OpenTotals(NamedTuple):
    """This is what some open turns would add to each member's figures if they closed now, by the member's id."""

    wins: Counter[int]
    races: Counter[int]


def open_totals(races: Sequence[OpenScore]) -> OpenTotals:
    wins = Counter(member_id for race in races for member_id in race.winning)
    return OpenTotals(wins, Counter(row.hand.holder_id for race in races for row in race.rows))


def dealt_hands(turn: Turn) -> list[Played]:
    """Return every hand of a turn, finished or not, in the order in which they were dealt."""
    return _dealt_hands_by_contest(turn.club_id, [turn.contest_id])[turn.contest_id]


def counted(dealt: Sequence[Played]) -> list[Played]:
    """Return the finished hands that count, in the order of play. Of two with one holder, only the first dealt does."""
    first: dict[int, Played] = {}
    for hand in dealt:
        first.setdefault(hand.holder_id, hand)
    return sorted((hand for hand in first.values() if hand.finished_at is not None), key=lambda hand: hand.finished_at)


def placed(turn: Turn, hands: Sequence[Played]) -> list[Placed]:
    """Place a turn's hands by score and then by time, the leader first.

    Head starts are those that the members have now, so the caller has brought the standings up to date.
    """
    starts = [0] * len(hands)
    if turn.head_start:
        holders = Member.objects.defer("pairs").in_bulk([hand.holder_id for hand in hands])
        starts = above_the_least([standings.totals_of(holders[hand.holder_id]).head_start for hand in hands])
    order = places([Result(hand.score - start, hand.time_ms) for hand, start in zip(hands, starts, strict=True)])
    return sorted(map(Placed, hands, starts, order), key=lambda row: row.place)


def open_scores(member: Member) -> list[OpenScore]:
    """Return the score of each open turn that a member has played, the oldest first.

    The hand of one whom they continue is not enough, since they could give that place back and then play the deal.
    """
    own_hand = entries_at(OuterRef("contest"), [member.player_id]).filter(score__isnull=False).values("match__code")
    turns: list[Any] = list(open_turns(member.club_id).annotate(own_code=Subquery(own_hand)).exclude(own_code=None))
    if not turns:
        return []
    if any(turn.head_start for turn in turns):
        standings.bring_up_to_date(member.club)
    dealt, scores = _dealt_hands_by_contest(member.club_id, [turn.contest_id for turn in turns]), []
    for turn in turns:
        rows = placed(turn, counted(dealt[turn.contest_id]))
        if own := next((row for row in rows if row.hand.holder_id == member.id), None):
            scores.append(OpenScore(turn, rows, own, turn.own_code))
    return scores


def _dealt_hands_by_contest(club_id: int, contest_ids: Collection[int]) -> dict[int, list[Played]]:
    holders = membership.holders_in(club_id)
    dealt: Any = Seat.objects.filter(match__entry__contest__in=contest_ids, ghost=False, match__begun_at__isnull=False)
    columns = ("match__contest", "member", "id", "match__code", "finished_at", "total", "total_ms")
    hands = defaultdict(list)
    for contest_id, member_id, *row in dealt.order_by("match__begun_at", "id").values_list(*columns):
        hands[contest_id].append(Played(holders.get(member_id, member_id), *row))
    return hands
