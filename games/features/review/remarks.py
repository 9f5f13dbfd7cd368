"""Write the steps of a review's page, which explain each mistake and each piece of bad luck."""

from typing import Any

from django.utils.translation import gettext as _

from games.core.rules.cards import face
from games.core.rules.line import DRAW, Line, Move, first_run
from games.core.rules.position import Position
from games.core.solver.habits import after_the_run, habit_of
from games.core.solver.honest import Caddie
from games.core.solver.review import Drop
from games.core.solver.runs import layout_of
from games.core.solver.view import View
from games.web import puzzles
from games.web.wording import habit_name


def step(drop: Drop, position: Position, line: Line) -> dict[str, Any]:
    """Return the step of a review that explains one drop. `position` is the one before the move."""
    made = first_run(line[drop.at :])
    remark = _mistake(drop, position, made, line) if drop.is_mistake else _bad_luck(drop, position, line[drop.at])
    return {"at": drop.at, "position": puzzles.visible_position(position), "made": made} | remark


def _mistake(drop: Drop, position: Position, made: Line, line: Line) -> dict[str, Any]:
    habit = habit_of(position, made, drop.advice, is_mid_run=drop.at > 0 and line[drop.at - 1] != DRAW)
    cost = puzzles.what_it_costs(drop.gain)
    return {
        "title": _("Move %(move)s · a mistake") % {"move": drop.at + 1},
        "caption": _question(position, line[drop.at]),
        "advised": drop.advice[0],
        "right": {
            move: {"run": run, "words": [puzzles.why(position, made, run), cost]}
            for move, run in _right_runs(drop, position).items()
        },
        "habit": {"code": habit, "name": habit_name(habit)},
    }


def _question(position: Position, played: Move) -> str:
    if played == DRAW:
        return _("A card was drawn here. Can you find the best move?")
    return _("The %(card)s was played here. Can you find the best move?") % {"card": _card(position, played)}


def _right_runs(drop: Drop, position: Position) -> dict[Move, Line]:
    """Return the runs that count as right, by their first moves.

    They are the advice, its cards in another order, and any other run that is as good.
    """
    caddie, advised = Caddie(View.of(position), seed=0), layout_of(after_the_run(position, drop.advice).heights)
    reordered = [
        caddie.run_to(move, advised) for move in position.legal_moves() if advised in caddie.layouts_after(move)
    ]
    return {run[:1] or DRAW: run for run in [*drop.as_good, *reordered, first_run(drop.advice)]}


def _bad_luck(drop: Drop, position: Position, played: Move) -> dict[str, Any]:
    cards = {"played": _card(position, played), "better": _card(position, drop.hindsight)}
    return {
        "title": _("Move %(move)s · bad luck") % {"move": drop.at + 1},
        "favoured": drop.hindsight,
        "caption": _luck_in_words(played, drop.hindsight, was_advised=drop.advice[0] == played) % cards,
    }


def _card(position: Position, move: Move) -> str:
    return "" if move == DRAW else face(position.after(move).waste)


def _luck_in_words(played: Move, favoured: Move, *, was_advised: bool) -> str:
    if played == DRAW and was_advised:
        return _("Drawing was the better bet; the stock favoured the %(better)s.")
    if played == DRAW:
        return _("Drawing was a fair bet; the stock favoured the %(better)s.")
    if favoured == DRAW and was_advised:
        return _("The %(played)s was the better bet; the stock favoured drawing.")
    if favoured == DRAW:
        return _("The %(played)s was a fair bet; the stock favoured drawing.")
    if was_advised:
        return _("The %(played)s was the better bet; the stock favoured the %(better)s.")
    return _("The %(played)s was a fair bet; the stock favoured the %(better)s.")
