"""Put the moments of a review into plain words. They name nobody, so they serve for anyone's hand."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core.rules.cards import face
from games.core.rules.line import DRAW, Line, Move
from games.core.rules.position import Position
from games.core.solver.habits import Habit, after_the_run, habit_of
from games.core.solver.honest import Caddie
from games.core.solver.review import Drop
from games.core.solver.runs import layout_of
from games.core.solver.view import View
from games.features.review.moments import Moment, MomentType
from games.web import puzzles
from games.web.puzzles import Run


@dataclass(frozen=True)
class Remark:
    moment: Moment
    position: Position
    title: str
    words: list[str]
    cost: str = ""
    made: Run | None = None
    better: Run | None = None
    # These runs do as well as `better`, and are listed by their first moves.
    as_good: dict[Move, Line] = field(default_factory=dict)
    habit: Habit | None = None

    @property
    def board(self) -> dict[str, Any]:
        return puzzles.visible_position(self.position)

    @property
    def stock(self) -> str:
        return puzzles.ranks_in_the_stock(self.position)


def headline(moments: list[Moment], score: int) -> str:
    """Return the title of a review, which speaks of its first moment."""
    lead = moments[0]
    if score <= 0:
        return _("Every card cleared!")
    if lead.type is MomentType.BEST_RUN:
        return _("Nobody could have done better")
    if lead.type is MomentType.BAD_LUCK:
        return _("Blame the stock")
    if lead.type is MomentType.EARLY_END:
        return _("There was more to play")
    if lead.loses_the_clear:
        return _("One move cost the clear")
    if any(moment.cards_lost > lead.cards_lost for moment in moments):
        return _("One move to learn from")
    return _("One move mattered most")


def hope_of_a_clear(reach: list[int]) -> str:
    """Say in words what the chart of the best score in reach shows."""
    if reach[0] > 0:
        return _("Nobody could clear this deal")
    if reach[-1] <= 0:
        return _("A clear was in reach all the way")
    return _("A clear was in reach until move %(move)s") % {"move": sum(score <= 0 for score in reach)}


def remark(moment: Moment, position: Position, line: Line, *, is_clear: bool) -> Remark:
    """Return the remark on a moment of a line. `position` is the one before the move. A clear is never faulted."""
    if moment.drop is None:
        return _best_run(moment, position, line) if moment.type is MomentType.BEST_RUN else _early_end(moment, position)
    explain = _mistake if moment.type is MomentType.MISTAKE else _bad_luck
    return explain(moment, moment.drop, position, line, is_clear)


def _best_run(moment: Moment, position: Position, line: Line) -> Remark:
    run = Run.of(position, line[moment.at :])
    count = len(run.cards)
    title = ngettext("A run of %(count)s", "A run of %(count)s", count) % {"count": count}
    return Remark(moment, position, title, [_("The best run of the hand. Tap it to see it again.")], better=run)


def _early_end(moment: Moment, position: Position) -> Remark:
    if moment.before <= 0:
        in_reach = _("From here it could still have been cleared.")
    else:
        in_reach = ngettext(
            "From here it could still have come down to %(count)s card.",
            "From here it could still have come down to %(count)s cards.",
            moment.before,
        ) % {"count": moment.before}
    words = [_("The hand ended with moves still to make."), in_reach]
    return Remark(moment, position, _("An early end"), words, _cost(moment))


def _mistake(moment: Moment, drop: Drop, position: Position, line: Line, is_clear: bool) -> Remark:
    rest = line[drop.at :]
    title = _("Move %(move)s · another way") if is_clear else _("Move %(move)s · a mistake")
    cards = {"played": _card(position, rest[0]), "better": _card(position, drop.advice[0])}
    return Remark(
        moment,
        position,
        title % {"move": drop.at + 1},
        [_choice_in_words(rest[0], drop.advice[0]) % cards, puzzles.why(position, rest, drop.advice)],
        _saving(moment) if is_clear else _cost(moment),
        made=Run.of(position, rest),
        better=Run.of(position, drop.advice),
        as_good=_as_good(drop, position),
        habit=habit_of(position, rest, drop.advice, is_mid_run=drop.at > 0 and line[drop.at - 1] != DRAW),
    )


def _choice_in_words(played: Move, better: Move) -> str:
    if played == DRAW:
        return _("The %(better)s was better than a draw.")
    if better == DRAW:
        return _("A draw was better than the %(played)s.")
    return _("The %(better)s was better than the %(played)s.")


def _as_good(drop: Drop, position: Position) -> dict[Move, Line]:
    """Return the advice's cards in another order, and any other run that is as good, by their first moves."""
    caddie, advised = Caddie(View.of(position), seed=0), layout_of(after_the_run(position, drop.advice).heights)
    reordered = [
        caddie.run_to(move, advised) for move in position.legal_moves() if advised in caddie.layouts_after(move)
    ]
    lines = [Run.of(position, line).line for line in [*drop.as_good, *reordered]]
    return {line[0]: line for line in lines if line[0] != drop.advice[0]}


def _bad_luck(moment: Moment, drop: Drop, position: Position, line: Line, is_clear: bool) -> Remark:
    played = line[drop.at]
    cards = {"played": _card(position, played), "better": _card(position, drop.hindsight)}
    luck = _luck_in_words(played, drop.hindsight, was_advised=drop.advice[0] == played) % cards
    return Remark(
        moment,
        position,
        _("Move %(move)s · bad luck") % {"move": drop.at + 1},
        [luck, _("Nobody could have known.")],
        _saving(moment) if is_clear else _cost(moment),
        made=Run.of(position, played),
        better=Run.of(position, drop.hindsight),
    )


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


def _cost(moment: Moment) -> str:
    if moment.loses_the_clear:
        return _("Cost the clear")
    if count := moment.cards_lost:
        return ngettext("Cost %(count)s card", "Cost %(count)s cards", count) % {"count": count}
    if count := moment.cost:
        return ngettext("Cost %(count)s draw", "Cost %(count)s draws", count) % {"count": count}
    return _("No harm done")


def _saving(moment: Moment) -> str:
    """Say what a clear could have had to spare, if anything."""
    count = moment.cost
    return ngettext("%(count)s draw to gain", "%(count)s draws to gain", count) % {"count": count} if count else ""
