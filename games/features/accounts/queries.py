"""All of a player's games, as plain data."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from games.matches.access import played_holes
from games.matches.played import PlayedHole
from games.models import Player

AT_ONCE = 200


def batches(player: Player) -> Iterator[list[dict[str, Any]]]:
    """The matches, oldest first and a few at a time, each with its holes that have ended."""
    seats = player.seats.filter(ghost=False).order_by("match").values_list("match", "number", "rating")
    own = {match: (number, rating) for match, number, rating in seats}
    ids = list(own)
    for start in range(0, len(ids), AT_ONCE):
        matches = groupby(played_holes(ids[start : start + AT_ONCE], player.id), key=lambda hole: hole.match_id)
        yield [_match(list(holes), *own[match]) for match, holes in matches]


def _match(holes: list[PlayedHole], own_seat: int, rating: int | None) -> dict[str, Any]:
    last = holes[-1]
    racers = [hand.racer for hand in last.hands]
    return {
        "code": last.code,
        "kind": last.way.name,
        "rule": last.rule,
        "you": own_seat,
        "rating_after": rating,
        "seats": [
            {"seat": each.number, "name": each.name, "total": each.total, "place": each.place} for each in racers
        ],
        "holes": [_hole(hole) for hole in holes],
    }


def _hole(hole: PlayedHole) -> dict[str, Any]:
    return {
        "started": datetime.fromtimestamp(hole.started_at / 1000, UTC),
        "deal": hole.deal_number,
        **hole.cards,
        "best": hole.best,
        "hands": [
            {"moves": hand.moves, "times_ms": hand.times, "score": hand.score, "ending": hand.ending}
            for hand in hole.hands
        ],
    }
