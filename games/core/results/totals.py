"""The one fold over finished matches, for a profile and for a club's standings alike. It does no I/O."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, field

from games.core.rules.places import is_win

PODIUM_FIELD = 4  # In a smaller race everyone is in the first three.


class RecordedHand(NamedTuple):
    """A hand that is on record."""

    hole: int
    score: int
    time_ms: int
    longest_run: int
    best_possible: int


class Finish(NamedTuple):
    """How one seat finished."""

    player_id: int
    member_id: int | None
    is_ghost: bool
    place: int  # It is read only in a race. An entrant who was removed from a tournament has none.
    hands: Sequence[RecordedHand]
    seat_id: int = 0  # Of two seats in a match, the one with the lower id was taken first.


class FinishedMatch(NamedTuple):
    code: str
    finished_at: int
    scope: str
    holes: int
    is_private: bool
    is_chosen: bool
    has_head_start: bool
    is_by_turns: bool
    rule: str
    finishes: Sequence[Finish]  # in the order of their places

    @property
    def is_race(self) -> bool:
        return len(self.finishes) > 1

    def is_won_by(self, finish: Finish) -> bool:
        return is_win(finish.place, [each.place for each in self.finishes])


class Best(Struct, frozen=True):
    """A personal best, with the hole on which it was first reached."""

    figure: int
    code: str
    hole: int
    is_private: bool


class Totals(Struct, omit_defaults=True):
    """What the matches of one player, or of one member of a club, add up to."""

    races: int = 0
    wins: int = 0
    big_races: int = 0
    podiums: int = 0
    streak: int = 0
    best_streak: int = 0
    hands: int = 0
    helped: int = 0  # hands that count as played, and as nothing else; only a profile counts them
    winnable: int = 0
    perfect: int = 0  # hands that reached the best possible score
    off_the_best: int = 0
    spread: dict[int, int] = field(default_factory=dict)  # the number of hands, by their score
    best_score: Best | None = None
    fastest_clear_ms: Best | None = None
    longest_run: Best | None = None
    best_rounds: dict[int, Best] = field(default_factory=dict)  # The key is the number of holes.

    @property
    def played(self) -> int:
        return self.hands + self.helped

    @property
    def clears(self) -> int:
        return sum(hands for score, hands in self.spread.items() if score <= 0)

    @property
    def mean_score(self) -> float | None:
        return sum(score * hands for score, hands in self.spread.items()) / self.hands if self.hands else None

    def add(self, match: FinishedMatch, own: Sequence[Finish]) -> None:
        """Add a match. `own` has several finishes only for a bot, whose race goes by the first and best of them."""
        if match.is_race:
            self._add_race(match, own[0])
        for finish in own:
            for hand in finish.hands:
                self._add_hand(match, hand)
            if 1 < len(finish.hands) == match.holes:
                self._add_round(match, sum(hand.score for hand in finish.hands))

    def _add_race(self, match: FinishedMatch, finish: Finish) -> None:
        has_won = match.is_won_by(finish)
        self.races += 1
        self.wins += has_won
        self.streak = self.streak + 1 if has_won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if len(match.finishes) >= PODIUM_FIELD:
            self.big_races += 1
            self.podiums += finish.place <= 3

    def _add_hand(self, match: FinishedMatch, hand: RecordedHand) -> None:
        self.hands += 1
        self.winnable += hand.best_possible <= 0
        self.perfect += hand.score == hand.best_possible
        self.off_the_best += hand.score - hand.best_possible
        self.spread[hand.score] = self.spread.get(hand.score, 0) + 1
        where = (match.code, hand.hole, match.is_private)
        if self.best_score is None or hand.score < self.best_score.figure:
            self.best_score = Best(hand.score, *where)
        if hand.score <= 0 and (self.fastest_clear_ms is None or hand.time_ms < self.fastest_clear_ms.figure):
            self.fastest_clear_ms = Best(hand.time_ms, *where)
        if self.longest_run is None or hand.longest_run > self.longest_run.figure:
            self.longest_run = Best(hand.longest_run, *where)

    def _add_round(self, match: FinishedMatch, total: int) -> None:
        known = self.best_rounds.get(match.holes)
        if known is None or total < known.figure:
            self.best_rounds[match.holes] = Best(total, match.code, 1, match.is_private)


class HeadToHead(Struct, array_like=True):
    """How often a player or a member has finished ahead of, level with and behind one rival."""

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
