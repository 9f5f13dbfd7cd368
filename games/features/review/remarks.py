"""What a review says of each drop."""

from dataclasses import dataclass

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules.cards import face
from games.rules.line import DRAW, Line, Move
from games.rules.position import Position
from games.solver.review import Drop

LONG_RUN = 3


@dataclass(frozen=True)
class Remark:
    drop: Drop
    before: Line
    played: Move
    position: Position
    is_yours: bool

    @property
    def better(self) -> Move:
        return self.drop.advice[0] if self.drop.is_mistake else self.drop.hindsight

    @property
    def words(self) -> str:
        sentences = [self._what_was_done(), self._what_was_better()] if self.drop.is_mistake else [self._bad_luck()]
        values = {
            "played": self._card(self.played),
            "better": self._card(self.better),
            "run": self._run,
            "gain": number_format(f"{self.drop.gain:g}"),
        }
        return " ".join(sentence % values for sentence in sentences)

    @property
    def _run(self) -> int:
        return len(self.drop.advice.rstrip(DRAW))

    def _card(self, move: Move) -> str:
        return "" if move == DRAW else face(self.position.after(move).waste)

    def _bad_luck(self) -> str:
        was_advised = self.drop.advice[0] == self.played
        if self.played == DRAW and was_advised:
            return _("Drawing was the better bet; the stock favoured the %(better)s.")
        if self.played == DRAW:
            return _("Drawing was a fair bet; the stock favoured the %(better)s.")
        if self.better == DRAW and was_advised:
            return _("The %(played)s was the better bet; the stock favoured drawing.")
        if self.better == DRAW:
            return _("The %(played)s was a fair bet; the stock favoured drawing.")
        if was_advised:
            return _("The %(played)s was the better bet; the stock favoured the %(better)s.")
        return _("The %(played)s was a fair bet; the stock favoured the %(better)s.")

    def _what_was_done(self) -> str:
        if self.played == DRAW:
            return _("You drew.") if self.is_yours else _("They drew.")
        return _("You played the %(played)s.") if self.is_yours else _("They played the %(played)s.")

    def _what_was_better(self) -> str:
        cards = 1 if self.drop.gain == 1 else 2  # gettext counts whole numbers only, and a fraction is a plural
        is_certain = self.position.stock_left <= 1
        if self.better == DRAW and is_certain:
            return ngettext("Drawing was %(gain)s card better.", "Drawing was %(gain)s cards better.", cards)
        if self.better == DRAW:
            return ngettext(
                "Drawing was %(gain)s card better on average.", "Drawing was %(gain)s cards better on average.", cards
            )
        if self._run >= LONG_RUN and is_certain:
            return ngettext(
                "The %(better)s opened a run of %(run)s with the cards in sight, and was %(gain)s card better.",
                "The %(better)s opened a run of %(run)s with the cards in sight, and was %(gain)s cards better.",
                cards,
            )
        if self._run >= LONG_RUN:
            return ngettext(
                "The %(better)s opened a run of %(run)s with the cards in sight, "
                "and was %(gain)s card better on average.",
                "The %(better)s opened a run of %(run)s with the cards in sight, "
                "and was %(gain)s cards better on average.",
                cards,
            )
        if is_certain:
            return ngettext(
                "The %(better)s was %(gain)s card better.", "The %(better)s was %(gain)s cards better.", cards
            )
        return ngettext(
            "The %(better)s was %(gain)s card better on average.",
            "The %(better)s was %(gain)s cards better on average.",
            cards,
        )
