"""A preview is a match in play as a list shows it. It holds no more than any spectator may see."""

from dataclasses import dataclass

from games.matches.played import Racer, racer
from games.protocol.sight import sight
from games.protocol.table import Seat, Table
from games.rules.forecast import forecast
from games.rules.line import Line
from games.rules.places import Prospect, places_in_play


@dataclass(frozen=True)
class RacerPreview:
    racer: Racer
    left: int
    stock_left: int
    done: bool
    line: Line
    is_held_back: bool


@dataclass(frozen=True)
class Preview:
    code: str
    rated: bool
    hole: int
    holes: int
    watching: int
    cards: dict[str, object] | None  # None until they are dealt
    racers: list[RacerPreview]  # The leader is first.

    @property
    def is_round(self) -> bool:
        return self.holes > 1


def preview(table: Table, now: int) -> Preview:
    table = table.at(now)
    seen = sight(table, None, now)
    places = places_in_play([_prospect(table, seat) for seat in table.seats])
    seats = sorted(zip(places, table.seats, seen.lines, strict=True), key=lambda each: each[0])
    return Preview(
        code=table.code,
        rated=table.rated,
        hole=table.hole.number,
        holes=table.holes,
        watching=table.watching,
        cards={"columns": seen.columns, "waste": seen.waste, "stock": []} if seen.columns else None,
        racers=[_racer(table, seat, line) for _, seat, line in seats],
    )


def _racer(table: Table, seat: Seat, line: Line) -> RacerPreview:
    hand = seat.hand
    position = hand.position
    return RacerPreview(
        racer(table, seat, None), position.left, position.stock_left, hand.done, line, line != hand.moves
    )


def _prospect(table: Table, seat: Seat) -> Prospect:
    position = seat.hand.position
    this_hole = position.score if seat.hand.done else forecast(table.deals, position.left, position.stock_left)
    total = seat.total - seat.head_start + (this_hole if table.hole.settled_at is None else 0)
    return Prospect(total, seat.hand.time_ms if seat.hand.done else None)
