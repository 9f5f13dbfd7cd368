"""A match in play as a list shows it: no more than any spectator may see."""

from dataclasses import dataclass

from games.matches.played import Racer, racer
from games.protocol.sight import sight
from games.protocol.table import Seat, Table
from games.rules.forecast import forecast
from games.rules.line import Line


@dataclass(frozen=True)
class Runner:
    racer: Racer
    left: int
    stock_left: int
    done: bool
    line: Line
    is_held_back: bool


@dataclass(frozen=True)
class Glimpse:
    code: str
    rated: bool
    hole: int
    holes: int
    watching: int
    cards: dict[str, object] | None  # None until they are dealt
    runners: list[Runner]  # by forecast

    @property
    def is_round(self) -> bool:
        return self.holes > 1


def glimpse(table: Table, now: int) -> Glimpse:
    table = table.at(now)
    seen = sight(table, None, now)
    seats = sorted(zip(table.seats, seen.lines, strict=True), key=lambda each: _heading(table, each[0]))
    return Glimpse(
        code=table.code,
        rated=table.rated,
        hole=table.hole.number,
        holes=table.holes,
        watching=table.watching,
        cards={"columns": seen.columns, "waste": seen.waste, "stock": []} if seen.columns else None,
        runners=[_runner(table, seat, line) for seat, line in seats],
    )


def _runner(table: Table, seat: Seat, line: Line) -> Runner:
    hand = seat.hand
    position = hand.position
    return Runner(racer(table, seat, None), position.left, position.stock_left, hand.done, line, line != hand.moves)


def _heading(table: Table, seat: Seat) -> float:
    position = seat.hand.position
    this_hole = position.score if seat.hand.done else forecast(table.deals, position.left, position.stock_left)
    return seat.total - seat.head_start + (this_hole if table.hole.settled_at is None else 0)
