"""Players who follow the greedy guess, but for one bad habit."""

from games.core.rules.position import Position
from games.core.solver.honest import Effort, advise
from games.core.solver.judge import judge_all
from games.core.solver.view import View
from games.matches import judging
from games.play.careers import ranks


def hand_with(opening, habit):
    """`habit` takes a position and the run that is advised there, and gives the run that is played."""
    line, position = "", opening
    while not position.is_over:
        run = advise(View.of(position), Effort.COUNT).rstrip("d")
        line += habit(position, run) if position.stock_left else run
        position = Position.reached(opening.deal, opening.rule, line)
        if "d" in position.legal_moves():
            line, position = line + "d", position.after("d")
    return line


def no_habit(position, run):
    return run


def stops_after_two(position, run):
    return run[:2]


def draws_on_every_other_turn(position, run):
    return "" if position.draws % 2 else run


def leaves_kings_and_aces(position, run):
    for made, move in enumerate(run):
        position = position.after(move)
        if position.waste[0] in "KA":
            return run[:made]
    return run


def judge_every_hand():
    while hands := judging.unjudged():
        judging.record(dict(zip(hands, judge_all(list(hands.values())), strict=True)))
    rank_every_player()


def rank_every_player():
    while due := ranks.due():
        for player_id in due:
            ranks.refresh(player_id)
