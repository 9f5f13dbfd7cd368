"""What sockets are told of a field: its head to those who watch, and their own neighbours to those who play."""

from msgspec.structs import replace

from games.protocol.faces import face_of
from games.protocol.field import Field, Runner
from games.protocol.outbound import Entrant, Standings, Until
from games.rules.places import places_by

WATCHED, NEIGHBOURS, LEADERS, MOVERS = 60, 5, 3, 3


class Leaderboard:
    def __init__(self, field: Field, now: int) -> None:
        self._field = field
        in_order = _in_order(field, now)
        self._rows = tuple(row for _, row in in_order)
        self._index = {runner.player_id: index for index, (runner, _) in enumerate(in_order)}
        playing = field.playing
        self._shared = Standings(
            phase=field.phase(now),
            hole=field.hole,
            holes=field.holes,
            starts_in_ms=None if field.starts_at is None else Until(field.starts_at),
            ends_in_ms=None if field.ends_at is None else Until(field.ends_at),
            entrants=len(field.runners),
            playing=len(playing),
            absent=sum(runner.is_absent(now) for runner in playing),
            automatic=field.is_automatic,
            entry_open=field.is_entry_open,
            superseded=field.is_superseded,
            leaders=self._rows[:LEADERS] if field.hole else (),
        )

    def for_a_watcher(self) -> Standings:
        """Before the first hole, the rows are those who came last."""
        if not self._field.hole:
            return replace(self._shared, rows=self._rows[-WATCHED:])
        by_rise = sorted((row for row in self._rows if row.rise), key=lambda row: -row.rise)
        risers, fallers = [row for row in by_rise if row.rise > 0], [row for row in by_rise if row.rise < 0]
        movers = () if self._field.is_open else (*risers[:MOVERS], *fallers[-MOVERS:])
        return replace(self._shared, rows=self._rows[:WATCHED], movers=movers, best=self._field.best)

    def for_an_entrant(self, player_id: int | None) -> Standings | None:
        index = self._index.get(player_id) if player_id else None
        if index is None:
            return None
        first = max(0, min(index - NEIGHBOURS // 2, len(self._rows) - NEIGHBOURS))
        return replace(self._shared, rows=self._rows[first : first + NEIGHBOURS], you=self._rows[index].id)


def _in_order(field: Field, now: int) -> list[tuple[Runner, Entrant]]:
    """By forecast while a hole is open. A rise is since the hole before."""
    headings = [round(field.heading(runner, now), 1) for runner in field.runners]
    places = places_by([(each, runner.total.time_ms) for each, runner in zip(headings, field.runners, strict=True)])
    before = field.places(field.hole - 1) if field.hole > 1 else places
    rows = [
        (runner, _row(runner, place, earlier - place, heading, is_away=field.is_open and runner.is_absent(now)))
        for runner, place, earlier, heading in zip(field.runners, places, before, headings, strict=True)
    ]
    return sorted(rows, key=lambda each: each[1].place)


def _row(runner: Runner, place: int, rise: int, heading: float, *, is_away: bool) -> Entrant:
    return Entrant(
        id=runner.id,
        name=runner.name,
        face=face_of(runner.player_id, is_bot=False, is_deleted=False),
        place=place,
        rise=rise,
        total=runner.total.score,
        scores=tuple([each.score for each in runner.results]),
        forecast=heading,
        left=runner.counts.left,
        stock_left=runner.counts.stock_left,
        done=runner.done,
        away=is_away,
    )
