"""Explain why one run is better than another, by a fact that can be counted on the board."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from games.core.rules.cards import Card, rank_of
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.solver.habits import after_the_run, cards_played, in_the_columns, is_hard, ranks_that_take
from games.core.solver.runs import Runs, cards_left
from games.core.solver.view import View

FAR_LONGER = 3  # A run that is longer by so many cards says more than any one card in it.


class Fact(StrEnum):
    CLEARS = "clears"
    TAKES_A_HARD_CARD = "takes_a_hard_card"  # `better` counts the cards to come that it could go on
    LONGER = "longer"  # `better` and `worse` count the cards that each run plays
    KEEPS_A_CARD = "keeps_a_card"  # `better` counts the cards in the columns that can go on it
    MORE_DRAWS_FIT = "more_draws_fit"  # each counts the stock's cards that then let a card be played
    LONGER_NEXT_RUN = "longer_next_run"  # each is the longest run that a draw could then start
    LOWER_COLUMN = "lower_column"  # each is the tallest column that the run leaves
    TAKES_A_CARD = "takes_a_card"  # `better` counts the cards to come that it could go on
    UNCOVERS = "uncovers"
    EMPTIES_A_COLUMN = "empties_a_column"


class Reason(NamedTuple):
    fact: Fact
    card: Card = ""
    better: int = 0
    worse: int = 0


def reason(position: Position, worse: Line, better: Line) -> Reason:
    """Return the most telling fact that is true of the better run. The two lines must leave different layouts."""
    return next(_facts(position, worse, better))


def _facts(position: Position, worse: Line, better: Line) -> Iterator[Reason]:
    rule, made, best = position.rule, cards_played(position, worse), cards_played(position, better)
    after_worse, after_better = after_the_run(position, worse), after_the_run(position, better)
    taken, kept = _extra_cards(best, made), _extra_cards(made, best)
    if after_better.is_clear:
        yield Reason(Fact.CLEARS)
    if len(best) - len(made) >= FAR_LONGER:
        yield Reason(Fact.LONGER, "", len(best), len(made))
    hard = [card for card in taken if is_hard(rule, card)]
    if len(hard) > sum(is_hard(rule, card) for card in kept) and position.stock_left:
        yield Reason(Fact.TAKES_A_HARD_CARD, hard[0], _cards_that_take(after_worse, hard[0]))
    if len(best) > len(made):
        yield Reason(Fact.LONGER, "", len(best), len(made))
    needed = max(kept, key=lambda card: _cards_that_go_on(after_better, card), default="")
    if needed and len(best) < len(made) and (waiting := _cards_that_go_on(after_better, needed)):
        yield Reason(Fact.KEEPS_A_CARD, needed, waiting)
    runs_if_better, runs_if_worse = _next_runs(after_better), _next_runs(after_worse)
    if (fits := sum(map(bool, runs_if_better))) > (fewer := sum(map(bool, runs_if_worse))):
        yield Reason(Fact.MORE_DRAWS_FIT, "", fits, fewer)
    if (longest := max(runs_if_better, default=0)) > (shorter := max(runs_if_worse, default=0)):
        yield Reason(Fact.LONGER_NEXT_RUN, "", longest, shorter)
    if max(after_better.heights) < max(after_worse.heights):
        yield Reason(Fact.LOWER_COLUMN, "", max(after_better.heights), max(after_worse.heights))
    if taken:
        card = min(taken, key=lambda card: _cards_that_take(after_worse, card))
        yield Reason(Fact.TAKES_A_CARD, card, _cards_that_take(after_worse, card))
    for column, (height, other) in enumerate(zip(after_better.heights, after_worse.heights, strict=True)):
        if height < other:
            uncovered = after_better.exposed(column)
            yield Reason(Fact.UNCOVERS, uncovered) if uncovered else Reason(Fact.EMPTIES_A_COLUMN)
    yield Reason(Fact.KEEPS_A_CARD, needed, _cards_that_go_on(after_better, needed))


def _extra_cards(cards: list[Card], others: list[Card]) -> list[Card]:
    """Return the cards that are not among the others, of the ranks that `cards` has more of.

    So one 8 in place of another is no difference.
    """
    more = Counter(map(rank_of, cards)) - Counter(map(rank_of, others))
    return [card for card in cards if card not in others and rank_of(card) in more]


def _cards_that_take(position: Position, card: Card) -> int:
    """Count the cards in the columns and the stock that this card could go on.

    That gives nothing away, since anyone can count which cards the stock holds.
    """
    to_come = [*in_the_columns(position), *position.deal.stock[position.draws :]]
    return sum(rank_of(each) in ranks_that_take(position.rule, card) for each in to_come)


def _cards_that_go_on(position: Position, card: Card) -> int:
    """Count the cards in the columns that could go on this card."""
    return sum(position.rule.allows(each, onto=card) for each in in_the_columns(position))


def _next_runs(position: Position) -> list[int]:
    """For each card in the stock, return the length of the longest run that it would start if it came next."""
    view = View.of(position)
    runs = Runs(view)
    longest = {rank: position.left - min(map(cards_left, runs.ends(runs.start, rank))) for rank in set(view.unseen)}
    return [longest[rank] for rank in view.unseen]
