"""All of a player's games, as plain data."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from games.models import Player
from games.queries.results import PlayedHole, played_holes

AT_ONCE = 200


def batches(player: Player) -> Iterator[list[dict[str, Any]]]:
    """The matches, oldest first and a few at a time, each with its holes that have ended."""
    seats = player.seats.filter(ghost=False).order_by("match").values_list("match", "number", "rating")
    own = {match: (number, rating) for match, number, rating in seats}
    ids = list(own)
    for start in range(0, len(ids), AT_ONCE):
        matches = groupby(played_holes(ids[start : start + AT_ONCE]), key=lambda hole: hole.table.id)
        yield [_match(list(holes), *own[match]) for match, holes in matches]


def _match(holes: list[PlayedHole], own_seat: int, rating: int | None) -> dict[str, Any]:
    table = holes[-1].table
    return {
        "code": table.code,
        "kind": table.kind,
        "rule": table.rule,
        "you": own_seat,
        "rating_after": rating,
        "seats": [{"seat": s.number, "name": s.name, "total": s.total, "place": s.place} for s in table.seats],
        "holes": [_hole(hole) for hole in holes],
    }


def _hole(hole: PlayedHole) -> dict[str, Any]:
    seen = hole.seen
    return {
        "started": datetime.fromtimestamp((hole.table.hole.starts_at or 0) / 1000, UTC),
        "deal": seen.deal_number,
        **hole.cards,
        "best": seen.best,
        "hands": [
            {"moves": line, "times_ms": seat.hand.times, "score": seat.hand.position.score, "ending": seat.hand.ending}
            for seat, line in zip(hole.table.seats, seen.lines, strict=True)
        ],
    }
