"""Find the drills that everyone shares, and rate the bots: `make drills`. Both come from the bots' hands."""

import json
import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from benchmarks import simulated
from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver import drills
from games.core.solver.bots import Level, play
from games.core.solver.habits import Habit, habit_of
from games.core.solver.judge import cards_lost, judge
from games.core.solver.shelf import BOTS, DRILLS

FOR_A_HABIT = 60
RATED_ON = range(200)


def drill_on(number):
    """Make a drill from one position of a Regular's hand on this deal, or return None if the position makes none.

    The drill is given with the habit that its most tempting wrong move would show.
    """
    opening = Position.opening(Deal.numbered(number), Rule.STANDARD)
    line, _ = play(opening, Level.REGULAR, number)
    before = line[: random.Random(number).randrange(len(line))]
    position = Position.reached(opening.deal, opening.rule, before)
    if not (position.stock_left and (choices := drills.choices(position))):
        return None
    best = next(iter(choices.values()))
    tempting = min((choice for choice in choices.values() if choice.cost), key=lambda choice: choice.cost)
    habit = habit_of(position, tempting.line, best.line, is_mid_run=before[-1:] not in "d")
    return habit, [str(number), before, choices]


def find_drills():
    found, numbers = defaultdict(list), range(1, 201)
    while any(len(found[habit]) < FOR_A_HABIT for habit in Habit):
        for habit, drill in filter(None, simulated.in_parallel(drill_on, numbers)):
            found[habit].append(drill)
        numbers = range(numbers.stop, numbers.stop + 400)
    return {habit: found[habit][:FOR_A_HABIT] for habit in Habit}


def lost_by_the_bots(seed):
    opening = simulated.opening(simulated.USUAL, random.Random(f"bots {seed}"))
    return [cards_lost(judge(opening, play(opening, level, seed)[0])) for level in Level]


def main():
    by_bot = zip(*simulated.in_parallel(lost_by_the_bots, RATED_ON), strict=True)
    handicaps = {level.code: round(fmean(lost), 1) for level, lost in zip(Level, by_bot, strict=True)}
    Path(str(BOTS)).write_text(json.dumps(handicaps) + "\n")
    habits = [
        f'"{habit}": [\n' + ",\n".join(json.dumps(drill, separators=(",", ":")) for drill in found) + "\n]"
        for habit, found in find_drills().items()
    ]
    Path(str(DRILLS)).write_text("{" + ",\n".join(habits) + "}\n")


if __name__ == "__main__":
    main()
