"""Lay out a hole: find a deal that suits its plan, and give it goals, each with a line that proves it can be met."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.core.course.courses import HolePlan
from games.core.course.goals import RANK_TO_REMOVE, Aim, Columns, Goal
from games.core.rules.cards import rank_of
from games.core.rules.counts import Counts
from games.core.rules.deal import STOCK_CARDS, Deal
from games.core.rules.line import Line
from games.core.rules.position import Position
from games.core.solver import bots, dealer
from games.core.solver.casual import Casual
from games.core.solver.dealer import Quality, Solved

CANDIDATES, TRIES = 5, 60
LEAST_PAR = 2  # With a lower par, its star would hardly differ from the clear's.
LEAST_CHANCE = {Quality.EASY: 0.55, Quality.FRIENDLY: 0.15, Quality.WINNABLE: 0}
FEWEST_OF_A_RANK = 2  # A goal of removing a rank needs this many of it in the columns.


class Proven(NamedTuple):
    goal: Goal
    line: Line  # It meets the goal.
    chance: float  # It is the share of the casual player's tries that meet the goal.


class Layout(NamedTuple):
    deal: Solved
    quality: Quality
    goals: list[Proven]  # par, the clear and the feat
    bot_line: Line
    bot_times: tuple[int, ...]


def lay_out(plan: HolePlan) -> Layout:
    """Return the hole that comes nearest to its plan, among a few secret deals."""
    quality = next(quality for quality, least in LEAST_CHANCE.items() if plan.chances.clear >= least)
    candidates: list[tuple[Solved, list[Proven]]] = []
    while len(candidates) < CANDIDATES:
        deal = dealer.find(plan.rule, quality)
        if goals := _goals_for(deal, plan):
            candidates.append((deal, goals))
    deal, goals = min(candidates, key=lambda candidate: _distance(candidate[1], plan))
    opening = Position.opening(Deal.numbered(deal.number), plan.rule)
    return Layout(deal, quality, goals, *bots.play(opening, plan.bot, seed=0))


def _goals_for(solved: Solved, plan: HolePlan) -> list[Proven] | None:
    """Return a deal's three goals, or None if it has no feat of the planned kind."""
    deal = Deal.numbered(solved.number)
    player = Casual(deal, plan.rule, Random(0))
    tries = [player.line() for _ in range(TRIES)]

    def prove(goal: Goal) -> Proven | None:
        met = [line for line in tries if goal.is_met(deal.columns, line)]
        proofs = [solved.line] if goal.is_met(deal.columns, solved.line) else met
        return Proven(goal, proofs[0], len(met) / TRIES) if proofs else None

    scores = sorted(Counts.after(line).score for line in tries)
    par = prove(Goal(Aim.PAR, max(LEAST_PAR, scores[int(plan.chances.par * TRIES)])))
    clear = prove(Goal(Aim.CLEAR))
    feats = [feat for goal in _feats(plan.feat, deal.columns) if (feat := prove(goal))]
    if not (par and clear and feats):
        return None
    return [par, clear, min(feats, key=lambda feat: abs(feat.chance - plan.chances.feat))]


def _feats(aim: Aim, columns: Columns) -> Iterator[Goal]:
    """Yield the feats with one aim that are worth setting. Of those that differ in one figure, the hardest is first."""
    if aim is Aim.RUN:
        yield from (Goal(aim, cards) for cards in range(20, 6, -1))
    elif aim is Aim.RUNS:
        yield from (Goal(aim, runs) for runs in (5, 4, 3, 2))
    elif aim is Aim.START:
        yield from (Goal(aim, left, spare) for spare in (12, 10) for left in range(8, 25))
    elif aim is Aim.COLUMNS:
        yield from (Goal(aim, empty, spare) for empty in (3, 2) for spare in range(12, 3, -1))
    elif aim is Aim.CLEAR or _count_of(RANK_TO_REMOVE[aim], columns) >= FEWEST_OF_A_RANK:
        yield from (Goal(aim, spare=spare) for spare in range(STOCK_CARDS - 2, 1, -1))


def _count_of(rank: str, columns: Columns) -> int:
    return sum(rank_of(card) == rank for cards in columns for card in cards)


def _distance(goals: list[Proven], plan: HolePlan) -> float:
    return sum(abs(each.chance - wanted) for each, wanted in zip(goals, plan.chances, strict=True))
