"""What a result page shows: the holes that have ended, and nothing of one that has not."""

from collections.abc import Collection
from dataclasses import dataclass

from games import clock, models
from games.models import Challenge, Entry, Match
from games.protocol.sight import Sight, sight
from games.protocol.table import Hand, Seat, Table
from games.queries.challenges import answered_by, may_be_sent
from games.queries.tables import read_holes


@dataclass(frozen=True)
class PlayedHole:
    table: Table
    seen: Sight

    @property
    def number(self) -> int:
        return self.table.hole.number

    @property
    def cards(self) -> dict[str, object]:
        return {"columns": self.seen.columns, "waste": self.seen.waste, "stock": self.seen.stock}


@dataclass(frozen=True)
class Row:
    seat: Seat
    hands: list[Hand]  # one for each hole played
    yours: bool
    wins: int
    rating: int | None
    rating_change: int | None
    dropped: int

    @property
    def name(self) -> str:
        return "You" if self.yours else self.seat.name


@dataclass(frozen=True)
class Summary:
    holes: list[PlayedHole]
    rows: list[Row]  # the leader first
    best: int
    sendable: list[int]  # the holes on which the viewer's hand could be sent as a challenge
    entry: Entry | None
    challenges: list[Challenge]  # those that the viewer's attempt is set beside

    @property
    def yours(self) -> Row | None:
        return next((row for row in self.rows if row.yours), None)

    @property
    def winners(self) -> list[Row]:
        return [row for row in self.rows if row.seat.place == 1]

    @property
    def margin(self) -> int:
        return self.rows[1].seat.total - self.rows[0].seat.total


def played_holes(match_ids: Collection[int]) -> list[PlayedHole]:
    now = clock.now()
    tables = read_holes(match_ids)
    return [PlayedHole(table, sight(table, None, now)) for table in tables if table.hole.settled_at is not None]


def summarise(match: Match, player_id: int | None) -> Summary | None:
    holes = played_holes([match.id])
    if not holes:
        return None
    last = holes[-1].table
    yours = last.seat_of(player_id)
    ratings = {seat.id: (seat.rating, seat.rating_change) for seat in match.seats.all()}
    best = sum(hole.seen.best or 0 for hole in holes)
    own = models.Hand.objects.filter(seat=yours.id if yours else 0).select_related("hole").order_by("hole__number")
    sendable = [hand.hole.number for hand in own if may_be_sent(hand)]
    entry = Entry.objects.filter(match=match).select_related("day", "challenge").first()
    rows = [
        Row(
            seat,
            [hole.table.seats[index].hand for hole in holes],
            seat is yours,
            last.wins(seat),
            *ratings[seat.id],
            seat.total - best,
        )
        for index, seat in enumerate(last.seats)
    ]
    rows.sort(key=lambda row: (row.seat.total, row.seat.total_ms))
    return Summary(holes, rows, best, sendable, entry, answered_by(entry) if entry and yours else [])
