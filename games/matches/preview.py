"""A preview is a match in play as a list shows it. It holds no more than any spectator may see."""

from dataclasses import dataclass

import msgspec

from games.core.protocol import outbound, pictures
from games.core.protocol.sight import sight
from games.core.protocol.table import Seat, Table
from games.core.rules.deal import COLUMN_CARDS
from games.core.rules.line import Line
from games.core.rules.places import Prospect, places_in_play
from games.matches.played import Racer, racer

_OF_A_SEAT = (
    *("seat", "bot", "ghost", "connected", "total", "head_start"),
    *("left", "stock_left", "done", "score", "forecast", "spread", "time_ms", "idle_ends_in_ms"),
)

FEWEST_TO_PICTURE = 10


@dataclass(frozen=True)
class RacerPreview:
    racer: Racer
    left: int
    line: Line
    is_held_back: bool

    dealt = COLUMN_CARDS

    @property
    def cleared(self) -> int:
        return self.dealt - self.left


@dataclass(frozen=True)
class Preview:
    code: str
    rated: bool
    hole: int
    holes: int
    watching: int
    cards: dict[str, object] | None  # None until they are dealt
    racers: list[RacerPreview]  # The best forecast is first.
    race: dict[str, object]  # From this the page works out who leads, with the same script as the table.

    @property
    def pictured(self) -> RacerPreview:
        """Return the best racer whose board still has enough cards to make a picture, or else the last."""
        return next((each for each in self.racers if each.left >= FEWEST_TO_PICTURE), self.racers[-1])

    @property
    def is_round(self) -> bool:
        return self.holes > 1


def preview(table: Table, now: int) -> Preview:
    table = table.at(now)
    seen = sight(table, None, now)
    state = pictures.state(pictures.picture(table, None, table.present(), now))
    places = places_in_play([_prospect(table, seat) for seat in state.seats])
    seats = sorted(zip(places, table.seats, seen.lines, strict=True), key=lambda each: each[0])
    return Preview(
        code=table.code,
        rated=table.rated,
        hole=table.hole.number,
        holes=table.holes,
        watching=table.watching,
        cards={"columns": seen.columns, "waste": seen.waste, "stock": []} if seen.columns else None,
        racers=[_racer(table, seat, line) for _, seat, line in seats],
        race=_race(state, now),
    )


def _racer(table: Table, seat: Seat, line: Line) -> RacerPreview:
    return RacerPreview(racer(table, seat, None), seat.hand.position.left, line, line != seat.hand.moves)


def _prospect(table: Table, seat: outbound.Seat) -> Prospect:
    this_hole = seat.forecast if table.hole.settled_at is None else 0
    return Prospect(seat.total - seat.head_start + this_hole, seat.time_ms)


def _race(state: outbound.State, now: int) -> dict[str, object]:
    """Return those fields of a spectator's `state` that chances are worked out from."""
    sent = msgspec.json.decode(outbound.encode(state, now))
    seats = [{name: seat[name] for name in _OF_A_SEAT} for seat in sent["seats"]]
    return {name: sent[name] for name in ("phase", "hole", "holes", "ends_in_ms")} | {"seats": seats}
