"""Say who won a finished race and why, for a list of races or a replay."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from games.core.names.labels import Nametag, bot_names
from games.core.rules.head_start import above_the_least
from games.core.rules.places import parted_by_time
from games.matches.played import Racer
from games.models import Seat


class Placing(NamedTuple):
    who: Nametag
    place: int
    total: int
    head_start: int
    time_ms: int
    is_by_time: bool = False  # Another racer had the same score, and their times parted them.

    @property
    def net(self) -> int:
        """Return the total less the head start, which is the score that decided the place."""
        return self.total - self.head_start


class Placings:
    """These are a race's placings, the winner first."""

    def __init__(self, placings: Iterable[Placing]) -> None:
        rows = sorted(placings, key=lambda row: row.place)
        parted = parted_by_time((row.net, row.place) for row in rows)
        self.rows = [row._replace(is_by_time=row.net in parted) for row in rows]

    @property
    def winner(self) -> Placing | None:
        """Return whoever is first, or None if that place is shared."""
        first = [row for row in self.rows if row.place == 1]
        return first[0] if len(first) == 1 else None

    @property
    def has_head_starts(self) -> bool:
        return any(row.head_start for row in self.rows)

    @property
    def margin(self) -> int:
        return self.rows[1].net - self.rows[0].net


def of_seats(seats: list[Seat], *, has_head_starts: bool) -> Placings:
    """Place the seats of a finished match. A seat's head start counts only above the least at its table."""
    head_starts = above_the_least([seat.head_start if has_head_starts else 0 for seat in seats])
    bots = bot_names({seat.number: seat.player.name for seat in seats if seat.player.is_bot})
    tags = [replace(seat.nametag, name=bots[seat.number]) if seat.number in bots else seat.nametag for seat in seats]
    return Placings(
        Placing(tag, seat.place, seat.total, head_start, seat.total_ms)
        for seat, tag, head_start in zip(seats, tags, head_starts, strict=True)
        if seat.place
    )


def of_racers(racers: Iterable[Racer]) -> Placings:
    return Placings(
        Placing(racer, racer.place, racer.total, racer.head_start, racer.total_ms) for racer in racers if racer.place
    )
