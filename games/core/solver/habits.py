"""Name the habit behind a run that was not the best, from the first move at which it differs from the best."""

from enum import StrEnum

from games.core.rules.cards import RANKS, Card, rank_of
from games.core.rules.line import Line, first_run
from games.core.rules.position import Position
from games.core.rules.rule import Rule


class Habit(StrEnum):
    DRAWING_TOO_SOON = "drawing_too_soon"
    CUTTING_A_RUN = "cutting_a_run"
    WRONG_TWIN = "wrong_twin"
    WRONG_WAY = "wrong_way"
    STRANDING = "stranding"
    SPENDING = "spending"


def cards_played(position: Position, line: Line) -> list[Card]:
    """Return the cards that a line plays before its first draw."""
    cards = []
    for move in first_run(line):
        position = position.after(move)
        cards.append(position.waste)
    return cards


def after_the_run(position: Position, line: Line) -> Position:
    return position.along(first_run(line))


def in_the_columns(position: Position) -> list[Card]:
    return [
        card for cards, height in zip(position.deal.columns, position.heights, strict=True) for card in cards[:height]
    ]


def ranks_that_take(rule: Rule, card: Card) -> str:
    """Return the ranks that a card can go on."""
    return "".join(rank for rank in RANKS if rank_of(card) in rule.fits[rank])


def is_hard(rule: Rule, card: Card) -> bool:
    """Tell whether a card is a King or an Ace that has only one rank to go on under this rule."""
    return rank_of(card) in "KA" and len(ranks_that_take(rule, card)) == 1


def habit_of(position: Position, played: Line, better: Line, *, is_mid_run: bool) -> Habit:
    """Name the habit that the played line shows. Both lines must begin at the position, with different moves."""
    rule, made, best = position.rule, cards_played(position, played), cards_played(position, better)
    if not best:
        left = in_the_columns(position.after(played[0]))
        strands = any(is_hard(rule, card) and rank_of(made[0]) in ranks_that_take(rule, card) for card in left)
        return Habit.STRANDING if strands else Habit.SPENDING
    if is_hard(rule, best[0]) and not (made and rank_of(made[0]) == rank_of(best[0])):
        return Habit.STRANDING
    if not made:
        return Habit.CUTTING_A_RUN if is_mid_run else Habit.DRAWING_TOO_SOON
    return Habit.WRONG_TWIN if rank_of(made[0]) == rank_of(best[0]) else Habit.WRONG_WAY
