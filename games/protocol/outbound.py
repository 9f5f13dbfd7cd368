"""Messages from the server, made from what `sight` lets a viewer see."""

from enum import IntEnum
from typing import Any

import msgspec

from games.protocol.deadlines import next_hole_at, stalled_at
from games.protocol.inbound import Refused
from games.protocol.judge import Rejection
from games.protocol.sight import Sight
from games.protocol.table import Phase, Seat, Table
from games.rules.line import Line

Message = dict[str, Any]

_encoder = msgspec.json.Encoder()


class Close(IntEnum):
    """Why the server closes a socket. Daphne allows only 1000 and 3000 to 4999."""

    SESSION_ENDED = 4401
    SEALED = 4403
    UNKNOWN_MATCH = 4404
    SILENT = 4408
    TOO_MANY_SOCKETS = 4409
    TOO_FAST = 4429
    UNAVAILABLE = 4503


def encode(message: Message) -> str:
    return _encoder.encode(message).decode()


def state(table: Table, viewer: int | None, seen: Sight, present: int, now: int) -> Message:
    """`present` has a bit for each seat with a socket open."""
    phase, hole, host = table.phase(now), table.hole, table.host
    running = phase in (Phase.COUNTDOWN, Phase.RACING)
    return {
        "type": "state",
        "phase": phase,
        "you": viewer,
        "host": host and host.number,
        "kind": table.kind,
        "rule": table.rule,
        "boards": "blind" if table.blind else "live",
        "rated": table.rated,
        "size": table.size,
        "hole": hole.number,
        "holes": table.holes,
        "starts_in_ms": _until(hole.starts_at if running else next_hole_at(table), now) or 0,
        "ends_in_ms": _until(hole.ends_at if running else None, now),
        "elapsed_ms": max(0, now - hole.starts_at) if running and hole.starts_at is not None else 0,
        "deal": seen.deal_number,
        "fits": table.rule.fits,
        "columns": seen.columns,
        "waste": seen.waste,
        "stock": seen.stock,
        "watching": watching(table),
        "rematch": table.rematch,
        "seats": [
            {
                "seat": seat.number,
                "name": seat.name,
                "guest": seat.guest,
                "bot": seat.bot,
                "ghost": seat.ghost,
                "ready": seat.ready,
                "connected": seat.ghost or bool(present >> seat.number & 1),
                **_hand(table, seat, line, now),
                "total": seat.total,
                "place": seat.place,
                "wins": table.wins(seat),
                "wants_rematch": seat.wants_rematch,
            }
            for seat, line in zip(table.seats, seen.lines, strict=True)
        ],
    }


def seat_changed(table: Table, seat: Seat, line: Line, seen: Sight, now: int) -> Message:
    hand = _hand(table, seat, line, now)
    return {"type": "seat", "hole": table.hole.number, "seat": seat.number, **hand, "stock": seen.stock}


def answer(table: Table, seat: Seat, seen: Sight, rejection: Rejection | None, now: int) -> Message:
    """The `ack` or `reject` for a move."""
    head = {"type": "reject", "reason": rejection} if rejection else {"type": "ack"}
    return {**head, "hole": table.hole.number, **_hand(table, seat, seat.hand.moves, now), "stock": seen.stock}


def error(refusal: Refused) -> Message:
    return {"type": "error", "reason": refusal.reason, "detail": refusal.detail}


def watching(table: Table) -> int:
    return sum(audience.watching for audience in table.audiences.values())


def _hand(table: Table, seat: Seat, line: Line, now: int) -> Message:
    hand = seat.hand
    position, done = hand.position, hand.done
    stalled_in_ms = None if seat.ghost else _until(stalled_at(table, hand), now)
    return {
        "moves": line,
        "left": position.left,
        "stock_left": position.stock_left,
        "done": done,
        "ending": hand.ending,
        "score": position.score if done else None,
        "time_ms": hand.time_ms if done else None,
        "idle_ends_in_ms": stalled_in_ms if table.seconds else None,
        "may_be_ended_in_ms": None if table.seconds else stalled_in_ms,
    }


def _until(moment: int | None, now: int) -> int | None:
    return None if moment is None else max(0, moment - now)
