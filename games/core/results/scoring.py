"""What a hand that has ended is worth. Races and tournaments both settle by `score_hand`. It does no I/O."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core.protocol.table import Ending
from games.core.rules.counts import Counts, time_of_the_score
from games.core.rules.deal import COLUMN_CARDS
from games.core.rules.line import Line, before_help, longest_run, was_helped, without_undos
from games.core.rules.places import Result


class HoleTerms(NamedTuple):
    """What it takes to score a hand, besides the hand itself."""

    seconds: int
    is_in_a_round: bool = False
    is_in_a_tournament: bool = False
    is_chosen: bool = False  # Somebody chose a deal of the match.
    is_deserted: bool = False  # Everyone had left the round.
    is_provisional: bool = False  # The hand counts nowhere, though a copy of it may.


class HandScore(NamedTuple):
    score: int
    time_ms: int
    longest_run: int
    on_record: bool
    is_measured: bool


def score_hand(
    line: Line, times: Sequence[int], ending: Ending, terms: HoleTerms, *, helped_at: int | None
) -> HandScore:
    """Score a hand, and say whether it counts in its player's figures, and in their handicap.

    A tournament deals to every entrant, present or not, so a hand of one with no move in it is not on record. The
    handicap measures what was played before any help, so that a hand that goes badly cannot be taken out of it.
    """
    can_count = not (terms.is_chosen or terms.is_provisional)
    was_abandoned = ending is Ending.EXPIRED or terms.is_deserted or (terms.is_in_a_tournament and not line)
    on_record = can_count and not (was_helped(line, helped_at) or was_abandoned)
    return HandScore(
        score=Counts.after(without_undos(line)).score,
        time_ms=time_of_the_score(line, times),
        longest_run=longest_run(line),
        on_record=on_record,
        is_measured=on_record or (can_count and bool(before_help(line, helped_at))),
    )


def towards_the_total(score: int, time_ms: int, terms: HoleTerms) -> Result:
    """Return what a hand adds to its seat's total.

    In a round or a tournament a hole on which no card was played takes all of its time, so missing one never helps.
    """
    is_missed = score == COLUMN_CARDS and (terms.is_in_a_round or terms.is_in_a_tournament)
    return Result(score, terms.seconds * 1000 if is_missed else time_ms)
