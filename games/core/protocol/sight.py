"""Decide what a viewer may see. Every message, page and export takes its cards and lines from `sight`."""

from msgspec import Struct

from games.core.protocol.table import Table
from games.core.rules.cards import Card
from games.core.rules.line import Line, through_draw


class Sight(Struct, frozen=True, gc=False):
    lines: tuple[Line, ...]  # one for each of the table's seats, in order
    deal_number: str | None = None
    columns: tuple[tuple[Card, ...], ...] | None = None
    waste: Card | None = None
    stock: tuple[Card, ...] = ()
    best: int | None = None
    best_line: Line | None = None


def sight(table: Table, viewer: int | None, now: int) -> Sight:
    """Return the cards and lines of a table that one viewer may see.

    `viewer` is a seat's number, or None for a spectator. Pass `table.at(now)`, so that ghosts keep to the clock.
    """
    hole, deal = table.hole, table.hole.deal
    if hole.settled_at is not None:
        sealed = table.sealed_until is not None and now < table.sealed_until
        lines = tuple(seat.hand.moves for seat in table.seats)
        number, best_line = (None, None) if sealed else (hole.deal_number, hole.best_line)
        return Sight(lines, number, deal.columns, deal.waste, deal.stock, hole.best, best_line)

    # Whoever chose a deal knows its number. One who plays a contest's deal late, or again, has not been told it.
    number = hole.deal_number if table.chosen and hole.number == 1 and table.contest_id is None else None
    if hole.starts_at is None or hole.time(now) < hole.starts_at:
        return Sight(("",) * len(table.seats), number)

    draws = {seat.number: seat.hand.position.draws for seat in table.seats}
    playing = {seat.number: draws[seat.number] for seat in table.seats if not (seat.ghost or seat.hand.done)}
    # Any racer can open a second window as a spectator, so the slowest racer sets what everybody sees.
    drawn_by_all = min(playing.values()) if playing else max(draws.values())
    seen = drawn_by_all if viewer is None else max(drawn_by_all, draws[viewer])
    lines = tuple([_visible_line(table, seat.number, seat.hand.moves, viewer, playing) for seat in table.seats])
    return Sight(lines, number, deal.columns, deal.waste, deal.stock[:seen])


def _visible_line(table: Table, owner: int, line: Line, viewer: int | None, playing: dict[int, int]) -> Line:
    """Return as much of a line as the viewer may see.

    With blind boards, nobody sees the answer to a position that a person still faces.
    """
    if not table.blind or owner == viewer:
        return line
    if viewer in playing:
        return through_draw(line, playing[viewer])
    others = [draws for number, draws in playing.items() if number != owner]
    return through_draw(line, min(others)) if others else line
