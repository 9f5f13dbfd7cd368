"""The review of a hand, in pictures and in words."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.limits import Limit
from games.models import Review
from games.queries.results import played_holes
from games.rules.cards import face
from games.rules.line import DRAW, Line, Move, without_undos
from games.rules.position import Position
from games.services.reviews import make_review
from games.solver.review import Drop
from games.views.charts import reach_chart
from games.views.lookup import hole_asked_for, match_by_code, seat_asked_for
from games.views.visitors import address


@dataclass(frozen=True)
class Remark:
    drop: Drop
    before: Line
    played: Move
    position: Position
    who: str

    @property
    def better(self) -> Move:
        return self.drop.advice[0] if self.drop.is_mistake else self.drop.hindsight

    @property
    def words(self) -> str:
        played, better, drop = self._name(self.played), self._name(self.better), self.drop
        if not drop.is_mistake:
            bet = "the better bet" if drop.advice[0] == self.played else "a fair bet"
            return f"{_capital(played)} was {bet}; the stock favoured {better}."
        did = f"{self.who} drew" if self.played == DRAW else f"{self.who} played {played}"
        run = len(drop.advice.rstrip(DRAW))
        instead = f"opened a run of {run} with the cards in sight, and was" if run > 2 else "was"
        gain = f"{drop.gain:g} card{'s' * (drop.gain != 1)} better{' on average' * (self.position.stock_left > 1)}"
        return f"{did}. {_capital(better)} {instead} {gain}."

    def _name(self, move: Move) -> str:
        return "drawing" if move == DRAW else f"the {face(self.position.after(move).waste)}"


@require_safe
@never_cache
def review(request: HttpRequest, code: str) -> HttpResponse:
    match = match_by_code(request, code)
    holes = played_holes([match.id])
    if not holes:
        return redirect(match)
    hole = hole_asked_for(request, holes)
    table, seat = hole.table, seat_asked_for(request, hole)
    stored = Review.objects.filter(hand=seat.hand.id).first()
    if stored is None:
        Limit.REVIEWS.spend(address(request))
        stored = make_review(hole, seat)

    yours, line = table.seat_of(request.user.pk), without_undos(seat.hand.moves)
    drops = [Drop(*drop) for drop in stored.drops]
    reach = {each.number: scores for each, scores in zip(table.seats, stored.reach, strict=True)}
    who = "You" if seat is yours else "They"
    remarks = [
        Remark(
            drop, line[: drop.at], line[drop.at], Position.reached(table.hole.deal, table.rule, line[: drop.at]), who
        )
        for drop in sorted(drops, key=lambda drop: (not drop.is_mistake, -drop.cost))
    ]
    context = {
        "match": match,
        "holes": holes,
        "hole": hole,
        "deals": {"hole": hole.cards},
        "seat": seat,
        "yours": yours,
        "chart": reach_chart(reach, seat.number, drops),
        "remarks": remarks,
        "by_mistakes": sum(drop.cost for drop in drops if drop.is_mistake),
        "by_luck": sum(drop.cost for drop in drops if not drop.is_mistake),
        "by_ending_early": seat.hand.position.score - reach[seat.number][-1],
        "moves": len(line),
    }
    return render(request, "review.html", context)


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
