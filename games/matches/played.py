"""Give pages their view of a match. Its cards and lines come from `sight`, and only for holes that have ended."""

from dataclasses import dataclass, replace

from games.core.names.labels import Nametag
from games.core.protocol.sight import sight
from games.core.protocol.table import MAX_SEATS, Ending, Seat, Table
from games.core.rules import story
from games.core.rules.deal import Deal
from games.core.rules.line import Line, longest_run
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.matches.ways import WAYS
from games.matches.ways.way import Way


@dataclass(frozen=True)
class Racer(Nametag):
    """A racer is a seat as one viewer is shown it, without its hand."""

    number: int
    yours: bool
    total: int
    total_ms: int
    place: int | None
    wins: int
    head_start: int

    @property
    def net(self) -> int:
        """Return the total less the head start, which is what decides the racer's place."""
        return self.total - self.head_start

    @property
    def colour(self) -> int:
        """Return the number of the racer's colour. No two of the hands that `PlayedHole.beside` gives share one."""
        return min(self.number, MAX_SEATS - 1)


@dataclass(frozen=True)
class PlayedHand:
    id: int
    racer: Racer
    moves: Line
    times: tuple[int, ...]
    score: int
    ending: Ending | None

    @property
    def is_clear(self) -> bool:
        return self.score <= 0

    @property
    def draws_to_spare(self) -> int:
        return max(0, -self.score)

    @property
    def runs(self) -> list[int]:
        return story.runs(self.moves)

    @property
    def longest_run(self) -> int:
        return longest_run(self.moves)

    @property
    def was_cut_short(self) -> bool:
        """Say whether something other than the cards or its player ended the hand."""
        return self.ending not in (Ending.CLEARED, Ending.STUCK, Ending.STOPPED)

    @property
    def is_stuck(self) -> bool:
        return self.ending is Ending.STUCK


@dataclass(frozen=True)
class PlayedHole:
    match_id: int
    code: str
    way: Way
    number: int
    started_at: int
    opening: Position
    best: int
    deal_number: str | None  # None while it is sealed, like the best line
    best_line: Line | None
    hands: list[PlayedHand]

    @property
    def rule(self) -> Rule:
        return self.opening.rule

    @property
    def cards(self) -> dict[str, object]:
        deal = self.opening.deal
        return {"columns": deal.columns, "waste": deal.waste, "stock": deal.stock}

    @property
    def yours(self) -> PlayedHand | None:
        return next((hand for hand in self.hands if hand.racer.yours), None)

    def beside(self, hand: PlayedHand | None) -> "PlayedHole":
        """Return the hole with no more hands than a table has: this one, if any, and the first of the others.

        Only a turn's race has more than that, and its seats are in the order of their places.
        """
        if hand is None or hand in self.hands[:MAX_SEATS]:
            return replace(self, hands=self.hands[:MAX_SEATS])
        return replace(self, hands=[*self.hands[: MAX_SEATS - 1], hand])

    def after(self, line: Line) -> Position:
        return Position.reached(self.opening.deal, self.rule, line)


@dataclass(frozen=True)
class Seating:
    """A seating says who hosts a match now, whether the viewer is in it, and whether it has room."""

    way: Way
    host: Racer | None
    racers: dict[int, Racer]  # by the id of the player who is shown in each seat
    is_seated: bool
    has_room: bool
    chosen_deal: str | None

    @property
    def is_alone(self) -> bool:
        """Say whether the viewer is the only person at the table, so that nobody would miss them."""
        return self.is_seated and all(racer.yours or racer.ghost for racer in self.racers.values())

    @property
    def ghosts(self) -> list[Racer]:
        return [racer for racer in self.racers.values() if racer.ghost]


def seating(table: Table, player_id: int | None, now: int) -> Seating:
    host = table.host(now)
    return Seating(
        way=WAYS[table.played_as],
        host=racer(table, host, player_id) if host else None,
        racers={seat.person.id: racer(table, seat, player_id) for seat in table.seats},
        is_seated=table.seat_of(player_id) is not None,
        has_room=not table.has_begun and len(table.seats) < table.most_seats,
        chosen_deal=sight(table, None, now).deal_number,
    )


def played_hole(table: Table, player_id: int | None, now: int) -> PlayedHole | None:
    """Return the table's hole as a page shows it, or None unless it has ended."""
    hole, seen = table.hole, sight(table, None, now)
    if hole.starts_at is None or seen.best is None or seen.columns is None or seen.waste is None:
        return None
    opening = Position.opening(Deal(seen.columns, seen.waste, seen.stock), table.rule)
    hands = [
        PlayedHand(
            id=seat.hand.id,
            racer=racer(table, seat, player_id),
            moves=line,
            times=seat.hand.times,
            score=seat.hand.position.score,
            ending=seat.hand.ending,
        )
        for seat, line in zip(table.seats, seen.lines, strict=True)
    ]
    return PlayedHole(
        match_id=table.id,
        code=table.code,
        way=WAYS[table.played_as],
        number=hole.number,
        started_at=hole.starts_at,
        opening=opening,
        best=seen.best,
        deal_number=seen.deal_number,
        best_line=seen.best_line,
        hands=hands,
    )


def others_present(table: Table, player_id: int | None) -> list[Racer]:
    """Return the people other than this player who have a seat and a socket open."""
    absent = table.absent
    return [
        racer(table, seat, player_id) for seat in table.people if seat not in absent and seat.player_id != player_id
    ]


def racer(table: Table, seat: Seat, player_id: int | None) -> Racer:
    viewer = table.seat_of(player_id)
    return Racer(
        **vars(table.nametag(seat, viewer.number if viewer else None)),
        number=seat.number,
        yours=seat is viewer,
        total=seat.total,
        total_ms=seat.total_ms,
        place=seat.place,
        wins=table.wins(seat),
        head_start=seat.head_start,
    )
