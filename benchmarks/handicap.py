"""Measure what a simulated player's handicap gains from a choice of difficulty, or of when to stop or take a hint.

A hand counts as far as it was played without help, so a hint and a dropped deal are the same to the handicap. Each
trick here is therefore a rule for where to cut a hand short.
"""

import random
from functools import partial
from statistics import fmean

from benchmarks import report, simulated, skill
from games.core.results.handicap import Judged, history, weight
from games.core.rules.deal import LAST_DEAL, Deal
from games.core.rules.line import DRAW
from games.core.rules.position import Position
from games.core.solver.dealer import Quality, is_easy, is_friendly
from games.core.solver.difficulty import Difficulty
from games.core.solver.exact import solve
from games.core.solver.judge import cards_lost, judge, share_of_a_hand

SEEDS = range(400)
PLAYERS = {name: skill.PLAYERS[name] for name in ("Rookie", "Half a Pro", "Regular")}
HAS_THE_QUALITY = {
    Quality.EASY: lambda opening: is_easy(opening.deal, opening.rule),
    Quality.FRIENDLY: lambda opening: is_friendly(opening.deal, opening.rule),
    Quality.WINNABLE: lambda opening: solve(opening)[0] <= 0,
}


def when_behind(draws, opening, line, _slips):
    """Stop at that draw if fewer than two cards have been played for each draw, which a clear needs."""
    at_each_draw = [index for index, move in enumerate(line) if move == DRAW]
    if len(at_each_draw) < draws:
        return line
    so_far = line[: at_each_draw[draws - 1]]
    return so_far if len(so_far.replace(DRAW, "")) < 2 * draws else line


def after_a_mistake(one_in, _opening, line, slips):
    """Stop at once after a move that costs a card. The player notices one in so many, by the number of the move."""
    return next((line[: slip.at + 1] for slip in slips if slip.cost >= 1 and slip.at % one_in == 0), line)


def before_a_hard_choice(opening, line, _slips):
    """Stop at the first position, after the fourth draw, in which three cards fit."""
    position = opening
    for index, move in enumerate(line):
        if line[:index].count(DRAW) >= 4 and sum(legal != DRAW for legal in position.legal_moves()) >= 3:
            return line[:index]
        position = position.after(move)
    return line


TRICKS = {
    "Drops a slow start": partial(when_behind, 3),
    "Stops when behind half-way": partial(when_behind, 8),
    "Stops before a hard choice": before_a_hard_choice,
    "Notices half the mistakes, and stops": partial(after_a_mistake, 2),
    "Notices all": partial(after_a_mistake, 1),
}


def a_deal(difficulty, chance):
    while True:
        opening = Position.opening(Deal.numbered(chance.randrange(1, LAST_DEAL)), difficulty.rule)
        if HAS_THE_QUALITY[difficulty.quality](opening):
            return opening


def on_a_deal(difficulty, seed):
    """Return, for each player, the whole hand as it is judged, and then the hand under each trick."""
    chance = random.Random(f"handicap {difficulty} {seed}")
    opening, by_player = a_deal(difficulty, chance), []
    for efforts in PLAYERS.values():
        line, _ = skill.hand(opening, efforts, chance)
        slips = {line: judge(opening, line)}
        lines = [line, *(trick(opening, line, slips[line]) for trick in TRICKS.values())]
        slips |= {each: judge(opening, each) for each in set(lines) - {line}}
        lost = [cards_lost(slips[each]) * weight(difficulty.rule, difficulty.quality) for each in lines]
        shares = [share_of_a_hand(opening, each) for each in lines]
        by_player.append([Judged(seed, seed, cards, [], share) for cards, share in zip(lost, shares, strict=True)])
    return by_player


def mean_handicap(hands):
    return fmean(handicap.figure for _, handicap in history(hands, is_complete=False))


def main():
    rows = []
    for difficulty in Difficulty:
        by_player = zip(*simulated.in_parallel(partial(on_a_deal, difficulty), SEEDS), strict=True)
        for name, deals in zip(PLAYERS, by_player, strict=True):
            plain, *tricked = map(mean_handicap, zip(*deals, strict=True))
            rows.append([name, difficulty.label, f"{plain:.1f}", *(f"{each - plain:+.1f}" for each in tricked)])
    rows.sort(key=lambda row: list(PLAYERS).index(row[0]))
    report.table(f"Mean handicap over {len(SEEDS)} deals", ["Player", "Difficulty", "Plays on", *TRICKS], rows)
