"""Work out a handicap, which is the cards that a player loses in a hand, and split it by habit. It does no I/O.

Every list of hands here has the newest first. A hand that was played only in part counts as that share of a hand, so
no handicap depends on when its player chooses to stop or to take help.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.core.results.tiers import Tier
from games.core.rules.rule import Rule
from games.core.solver import shelf
from games.core.solver.bots import Level
from games.core.solver.dealer import Quality
from games.core.solver.habits import Habit
from games.core.solver.judge import Slip

WINDOW, FEWEST = 20, 3  # the hands that a handicap covers, at most and at least
STANDARD_ERRORS_IN_A_MARGIN = 2  # enough for the margin to hold about 19 times in 20
STANDARD_ERRORS_FOR_A_CHANGE = 2.7  # This is stricter, since a page looks for a change in each of several habits.
SMALLEST_LOSS_SHOWN = 0.05  # in cards lost per hand
ROUNDING = 1e-6  # A sum of shares may fall this far short of a whole number.


class Judged(NamedTuple):
    """A hand's cards lost and its slips have been multiplied by the `weight` of its deal."""

    id: int
    finished_at: int
    lost: float
    slips: Sequence[Slip]
    share: float = 1
    on_record: bool = True


class Handicap(NamedTuple):
    figure: float
    hands: int  # the whole hands that it covers

    @property
    def is_settled(self) -> bool:
        return self.hands >= WINDOW

    @property
    def tier(self) -> Tier | None:
        return Tier.of(self.figure)

    @property
    def next_tier(self) -> Tier | None:
        return Tier.above(self.figure)

    @property
    def to_the_next_tier(self) -> float:
        return round(self.figure - self.next_tier.limit, 1) if self.next_tier else 0.0


class Leak(NamedTuple):
    habit: Habit
    cards: float  # the mean cards lost per hand
    change: float | None  # since the hands before these, or None if it could be chance


Loss = Callable[[Judged], float]


def weight(rule: Rule, quality: Quality) -> float:
    """Return what a card lost on such a deal counts as, so that a player has one handicap at every difficulty.

    The same player loses more where there is more to get wrong. The figures come from simulated players.
    """
    if quality in (Quality.WINNABLE, Quality.ANY):
        return 0.8
    if rule is Rule.WRAP:
        return 0.9
    return 1.2 if quality is Quality.EASY else 1


def handicap(hands: Sequence[Judged]) -> Handicap | None:
    """Return the handicap, or None if there are too few hands.

    Where hands on record were dropped so early that they make too little together, the rest counts as a Rookie's.
    """
    recent = latest(hands)
    played = _played(recent)
    if played < FEWEST and sum(hand.on_record for hand in recent) < FEWEST:
        return None
    lost = sum(hand.lost for hand in recent) + max(0, FEWEST - played) * shelf.handicaps()[Level.ROOKIE]
    return Handicap(round(lost / max(played, FEWEST), 1) + 0.0, min(int(played), WINDOW))


def of_a_bot(level: Level) -> Handicap:
    return Handicap(shelf.handicaps()[level], WINDOW)


def hands_to_go(hands: Sequence[Judged]) -> int:
    """Return how many more hands give a handicap to a player who has none."""
    return FEWEST - max(int(_played(hands)), sum(hand.on_record for hand in hands))


def margin(hands: Sequence[Judged]) -> float:
    return round(STANDARD_ERRORS_IN_A_MARGIN * _standard_error(latest(hands), _lost), 1)


def latest(hands: Sequence[Judged], wanted: float = WINDOW) -> Sequence[Judged]:
    """Return the fewest of the latest hands that make so many whole hands, or all if they make fewer."""
    played = ROUNDING
    for count, hand in enumerate(hands, start=1):
        if (played := played + hand.share) >= wanted:
            return hands[:count]
    return hands


def history(hands: Sequence[Judged], *, is_complete: bool) -> Iterator[tuple[int, Handicap]]:
    """Yield the handicap as it was after each hand, with the hand's time, the newest first.

    Unless the list is complete, a window that reaches its end would not be the handicap as it then was.
    """
    for start, hand in enumerate(hands):
        found = handicap(hands[start:])
        if found is None or not (found.is_settled or is_complete):
            return
        yield hand.finished_at, found


def leaks(hands: Sequence[Judged]) -> list[Leak]:
    """Split the handicap by habit, and return the costliest habit first."""
    if handicap(hands) is None:
        return []
    losses = {habit: _lost_to(habit) for habit in Habit}
    means = {habit: _mean(latest(hands), loss) for habit, loss in losses.items()}
    costly = sorted((habit for habit in Habit if means[habit] >= SMALLEST_LOSS_SHOWN), key=lambda habit: -means[habit])
    return [Leak(habit, round(means[habit], 1), _change(hands, losses[habit])) for habit in costly]


def _lost(hand: Judged) -> float:
    return hand.lost


def _lost_to(habit: Habit) -> Loss:
    return lambda hand: sum(slip.cost for slip in hand.slips if slip.habit is habit)


def _played(hands: Sequence[Judged]) -> float:
    return sum(hand.share for hand in hands) + ROUNDING


def _mean(hands: Sequence[Judged], loss: Loss) -> float:
    return sum(map(loss, hands)) / max(_played(hands), FEWEST)


def _standard_error(hands: Sequence[Judged], loss: Loss) -> float:
    mean = _mean(hands, loss)
    squares = sum((loss(hand) - mean * hand.share) ** 2 for hand in hands)
    return math.sqrt(squares * len(hands) / (len(hands) - 1)) / max(_played(hands), FEWEST)


def _change(hands: Sequence[Judged], loss: Loss) -> float | None:
    """Compare the latest 10 to 20 hands with as many before them. Return None unless they clearly differ."""
    size = min(WINDOW, _played(hands) // 2)
    if size < WINDOW // 2:
        return None
    recent = latest(hands, size)
    earlier = latest(hands[len(recent) :], size)
    change = _mean(recent, loss) - _mean(earlier, loss)
    noise = math.hypot(_standard_error(recent, loss), _standard_error(earlier, loss))
    return round(change, 1) if abs(change) > max(SMALLEST_LOSS_SHOWN, noise * STANDARD_ERRORS_FOR_A_CHANGE) else None
