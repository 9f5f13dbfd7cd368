"""Measure a player's skill by their cards lost. Nothing here comes from a hand that the viewer may not see."""

import math
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any, NamedTuple

from django.db.models import Q

from games.core import clock
from games.core.solver.habits import Habit
from games.core.solver.judge import Slip
from games.features.profiles.queries.selection import Selection
from games.models import Hand

WINDOW, FEWEST = 20, 3  # the hands that a handicap covers, at most and at least
MAX_HANDS_READ = 100
STANDARD_ERRORS_IN_A_MARGIN = 2  # enough for the margin to hold about 19 times in 20
STANDARD_ERRORS_FOR_A_CHANGE = 2.7  # This is stricter, since a page looks for a change in each of several habits.
SMALLEST_LOSS_SHOWN = 0.05  # in cards lost per hand


class Judged(NamedTuple):
    id: int
    finished_at: int
    lost: float
    slips: list[Slip]


@dataclass(frozen=True)
class Handicap:
    figure: float
    margin: float
    hands: int
    change: float | None  # since the hands before these, or None if it could be chance


@dataclass(frozen=True)
class Leak:
    habit: Habit
    cards: float  # the mean cards lost per hand
    change: float | None
    is_compared: bool


def judged(selection: Selection) -> list[Judged]:
    """Return the latest judged hands that the viewer may see, the newest first."""
    hands: Any = Hand.objects.filter(on_record=True, lost__isnull=False, **selection.conditions("seat__"))
    if not selection.is_own:
        is_sealed = Q(seat__match__contest__sealed_until__gt=clock.now())
        hands = hands.filter(seat__match__private=False).exclude(is_sealed)
    rows = hands.order_by("-seat__finished_at", "-seat__match", "-id").values_list(
        "id", "seat__finished_at", "lost", "slips"
    )
    return [
        Judged(hand_id, finished_at, lost, [Slip(at, Habit(habit), cost) for at, habit, cost in slips])
        for hand_id, finished_at, lost, slips in rows[:MAX_HANDS_READ]
    ]


def handicap(hands: list[Judged]) -> Handicap | None:
    if len(hands) < FEWEST:
        return None
    lost = [hand.lost for hand in hands]
    recent = lost[:WINDOW]
    return Handicap(
        round(fmean(recent), 1),
        round(STANDARD_ERRORS_IN_A_MARGIN * _standard_error(recent), 1),
        len(recent),
        _change(lost),
    )


def trend(hands: list[Judged]) -> list[tuple[int, float]]:
    """Return the handicap as it was after each hand, with the hand's time, the oldest first."""
    # Where older hands were left unread, a shorter window would not be the handicap as it then was.
    fewest = WINDOW if len(hands) == MAX_HANDS_READ else FEWEST
    windows = [hands[start : start + WINDOW] for start in range(len(hands) - fewest + 1)]
    return [(window[0].finished_at, round(fmean(hand.lost for hand in window), 1)) for window in reversed(windows)]


def leaks(hands: list[Judged]) -> list[Leak]:
    """Split the handicap by habit, and return the costliest habit first."""
    if len(hands) < FEWEST:
        return []
    found = []
    for habit in Habit:
        lost = [sum(slip.cost for slip in hand.slips if slip.habit is habit) for hand in hands]
        if (cards := fmean(lost[:WINDOW])) >= SMALLEST_LOSS_SHOWN:
            found.append(Leak(habit, round(cards, 1), _change(lost), is_compared=_halves(lost) is not None))
    return sorted(found, key=lambda leak: -leak.cards)


def _halves(lost: list[float]) -> tuple[list[float], list[float]] | None:
    """Return the cards lost in the latest hands and in as many before them, or None if there are too few hands."""
    size = min(WINDOW, len(lost) // 2)
    return (lost[:size], lost[size : 2 * size]) if size >= WINDOW // 2 else None


def _change(lost: list[float]) -> float | None:
    if (halves := _halves(lost)) is None:
        return None
    recent, earlier = halves
    change = fmean(recent) - fmean(earlier)
    is_real = abs(change) > max(
        SMALLEST_LOSS_SHOWN,
        math.hypot(_standard_error(recent), _standard_error(earlier)) * STANDARD_ERRORS_FOR_A_CHANGE,
    )
    return round(change, 1) if is_real else None


def _standard_error(figures: list[float]) -> float:
    return stdev(figures) / math.sqrt(len(figures))
