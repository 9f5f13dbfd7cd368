"""What a club's results add up to, one race after another. It does no I/O."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from msgspec import Struct, field

from games.rules.head_start import adjusted_after_race
from games.rules.places import is_win


class Played(NamedTuple):
    """A hand that is on record."""

    score: int
    time_ms: int
    longest_run: int


class Finish(NamedTuple):
    member_id: int
    is_bot: bool
    place: int
    hands: Sequence[Played]


class Race(NamedTuple):
    code: str
    month: str
    has_head_start: bool
    finishes: Sequence[Finish]


class Best(Struct, frozen=True):
    figure: int
    code: str  # of the race in which it was first reached


class Tally(Struct):
    races: int = 0
    wins: int = 0


class Record(Struct):
    all_time: Tally = field(default_factory=Tally)
    month: str = ""  # of their last race
    in_month: Tally = field(default_factory=Tally)
    streak: int = 0
    best_streak: int = 0
    head_start: int = 0
    score: Best | None = None
    clear_ms: Best | None = None
    run: Best | None = None

    def tally_in(self, month: str) -> Tally:
        return self.in_month if self.month == month else Tally()


class Pair(Struct, array_like=True):
    """How often a member has finished ahead of, level with and behind one rival."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def races(self) -> int:
        return self.ahead + self.level + self.behind


def count(race: Race, records: Mapping[int, Record], pairs: Mapping[int, dict[int, Pair]]) -> None:
    """Add a race to the records and the pairs of those who ran it. Both are by the member's id."""
    places = [finish.place for finish in race.finishes]
    racers = [records[finish.member_id] for finish in race.finishes]
    for finish, record in zip(race.finishes, racers, strict=True):
        _count_the_place(record, race.month, has_won=is_win(finish.place, places))
        for hand in finish.hands:
            _count_the_hand(record, hand, race.code)
    if race.has_head_start:
        _slide([finish for finish in race.finishes if not finish.is_bot], records)
    for own, other in permutations(race.finishes, 2):
        pair = pairs[own.member_id].setdefault(other.member_id, Pair())
        pair.ahead += own.place < other.place
        pair.level += own.place == other.place
        pair.behind += own.place > other.place


def _slide(people: list[Finish], records: Mapping[int, Record]) -> None:
    """By their places among themselves, so that no race against a bot changes how friends stand."""
    places = [1 + sum(other.place < finish.place for other in people) for finish in people]
    racers = [records[finish.member_id] for finish in people]
    for record, start in zip(
        racers, adjusted_after_race([record.head_start for record in racers], places), strict=True
    ):
        record.head_start = start


def _count_the_place(record: Record, month: str, *, has_won: bool) -> None:
    record.in_month = record.tally_in(month)
    record.month = month
    for tally in (record.all_time, record.in_month):
        tally.races += 1
        tally.wins += has_won
    record.streak = record.streak + 1 if has_won else 0
    record.best_streak = max(record.best_streak, record.streak)


def _count_the_hand(record: Record, hand: Played, code: str) -> None:
    if record.score is None or hand.score < record.score.figure:
        record.score = Best(hand.score, code)
    if hand.score <= 0 and (record.clear_ms is None or hand.time_ms < record.clear_ms.figure):
        record.clear_ms = Best(hand.time_ms, code)
    if hand.longest_run > (record.run.figure if record.run else 0):
        record.run = Best(hand.longest_run, code)
