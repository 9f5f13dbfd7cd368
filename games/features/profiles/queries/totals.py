"""What matches add up to, one after another. It does no I/O."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field

PODIUM_FIELD = 4  # in a smaller race everyone is in the first three


class Played(NamedTuple):
    """A hand that is on record."""

    seat: int
    hole: int
    score: int
    time_ms: int
    run: int
    best: int


class Finish(NamedTuple):
    """One player's part in a match."""

    code: str
    is_private: bool
    size: int
    holes: int
    place: int
    has_won: bool
    hands: Sequence[Played]


class Best(Struct, frozen=True):
    figure: int
    code: str
    hole: int
    is_private: bool


class Totals(Struct):
    races: int = 0
    wins: int = 0
    big_races: int = 0
    podiums: int = 0
    streak: int = 0
    best_streak: int = 0
    hands: int = 0
    winnable: int = 0
    perfect: int = 0  # hands that reached the best possible score
    off_the_best: int = 0
    spread: dict[int, int] = field(default_factory=dict)
    best_score: Best | None = None
    fastest_clear_ms: Best | None = None
    longest_run: Best | None = None
    best_rounds: dict[int, Best] = field(default_factory=dict)  # by the number of holes

    @property
    def clears(self) -> int:
        return sum(hands for score, hands in self.spread.items() if score <= 0)

    @property
    def mean_score(self) -> float | None:
        return sum(score * hands for score, hands in self.spread.items()) / self.hands if self.hands else None

    def add(self, finish: Finish) -> None:
        if not finish.hands:
            return
        if finish.size > 1:
            self._add_race(finish)
        for hand in finish.hands:
            self._add_hand(finish, hand)
        self._add_rounds(finish)

    def _add_race(self, finish: Finish) -> None:
        self.races += 1
        self.wins += finish.has_won
        self.streak = self.streak + 1 if finish.has_won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if finish.size >= PODIUM_FIELD:
            self.big_races += 1
            self.podiums += finish.place <= 3

    def _add_hand(self, finish: Finish, hand: Played) -> None:
        self.hands += 1
        self.winnable += hand.best <= 0
        self.perfect += hand.score == hand.best
        self.off_the_best += hand.score - hand.best
        self.spread[hand.score] = self.spread.get(hand.score, 0) + 1
        where = (finish.code, hand.hole, finish.is_private)
        if self.best_score is None or hand.score < self.best_score.figure:
            self.best_score = Best(hand.score, *where)
        if hand.score <= 0 and (self.fastest_clear_ms is None or hand.time_ms < self.fastest_clear_ms.figure):
            self.fastest_clear_ms = Best(hand.time_ms, *where)
        if self.longest_run is None or hand.run > self.longest_run.figure:
            self.longest_run = Best(hand.run, *where)

    def _add_rounds(self, finish: Finish) -> None:
        for seat, holes in Counter(hand.seat for hand in finish.hands).items():
            total, known = sum(hand.score for hand in finish.hands if hand.seat == seat), self.best_rounds.get(holes)
            if 1 < holes == finish.holes and (known is None or total < known.figure):
                self.best_rounds[holes] = Best(total, finish.code, 1, finish.is_private)


class Record(Struct, array_like=True):
    """How often a player has finished ahead of, level with and behind one rival."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def races(self) -> int:
        return self.ahead + self.level + self.behind

    def add(self, own_place: int, their_place: int) -> None:
        self.ahead += own_place < their_place
        self.level += own_place == their_place
        self.behind += own_place > their_place
