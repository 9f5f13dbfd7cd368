"""Work out what sockets are told of a field: spectators get its top rows, and entrants the rows around their own."""

from collections import defaultdict

from msgspec.structs import replace

from games.core.protocol import outbound
from games.core.protocol.field import Entrant, Field
from games.core.protocol.outbound import Marker, Standings, Until

WATCHED, NEIGHBOURS, LEADERS, MOVERS = 60, 5, 3, 3


class Leaderboard:
    def __init__(self, field: Field, now: int) -> None:
        self._field = field
        in_order = _in_order(field, now)
        self._rows = tuple(row for _, row in in_order)
        self._entrants = [entrant for entrant, _ in in_order]
        self._index = {entrant.player_id: index for index, (entrant, _) in enumerate(in_order)}
        playing = field.playing
        self._shared = Standings(
            title=field.title,
            edition=field.edition,
            phase=field.phase(now),
            hole=field.hole,
            holes=field.holes,
            starts_in_ms=None if field.starts_at is None else Until(field.starts_at),
            ends_in_ms=None if field.ends_at is None else Until(field.ends_at),
            entrants=len(field.entrants),
            playing=len(playing),
            absent=sum(entrant.is_absent(now) for entrant in playing),
            removed=field.removed,
            called_off=field.is_called_off,
            intervention=field.intervention,
            automatic=field.is_automatic,
            entry_open=field.is_entry_open,
            superseded=field.is_superseded,
            leaders=self._rows[:LEADERS] if field.hole else (),
        )

    def for_a_watcher(self) -> Standings:
        """Return the standings for a spectator.

        Their rows are the leaders or, before the first hole, the newest entrants.
        """
        if not self._field.hole:
            return replace(self._shared, rows=self._rows[-WATCHED:])
        if self._field.is_open:
            fairway = tuple(Marker(each.id, each.counts.left, each.done) for each in self._field.entrants)
            return replace(self._shared, rows=self._rows[:WATCHED], fairway=fairway)
        by_rise = sorted((row for row in self._rows if row.rise), key=lambda row: -row.rise)
        risers, fallers = [row for row in by_rise if row.rise > 0], [row for row in by_rise if row.rise < 0]
        movers = (*risers[:MOVERS], *fallers[-MOVERS:])
        return replace(self._shared, rows=self._rows[:WATCHED], movers=movers, best=self._field.best)

    def for_an_entrant(self, player_id: int | None) -> Standings | None:
        index = self._index.get(player_id) if player_id else None
        if index is None:
            return None
        first = max(0, min(index - NEIGHBOURS // 2, len(self._rows) - NEIGHBOURS))
        entrant, shared = self._entrants[index], self._shared
        is_awaited = self._field.is_open and not entrant.done and shared.playing < shared.entrants
        return replace(
            shared,
            rows=self._rows[first : first + NEIGHBOURS],
            you=entrant.id,
            away_in_ms=Until(entrant.absent_at) if is_awaited else None,
        )


def _in_order(field: Field, now: int) -> list[tuple[Entrant, outbound.Entrant]]:
    """Return each entrant with their row, the leader first. A row's rise is since the hole before."""
    places = field.places_now()
    before = field.places_after(field.hole - 1) if field.hole > 1 else places
    by_time = totals_that_time_decides(field)
    rows = [
        (entrant, _row(field, entrant, place, earlier - place, entrant.total.score in by_time, now))
        for entrant, place, earlier in zip(field.entrants, places, before, strict=True)
    ]
    return sorted(rows, key=lambda each: each[1].place)


def totals_that_time_decides(field: Field) -> set[int]:
    """Return the totals, of the holes that have closed, which several entrants have reached in different times."""
    times = defaultdict(set)
    for entrant in field.entrants:
        score, time_ms = entrant.total
        times[score].add(time_ms)
    return {score for score, each in times.items() if len(each) > 1}


def _row(field: Field, entrant: Entrant, place: int, rise: int, by_time: bool, now: int) -> outbound.Entrant:
    return outbound.Entrant(
        id=entrant.id,
        name=entrant.name,
        face=entrant.face,
        place=place,
        rise=rise,
        total=entrant.total.score,
        time_ms=entrant.total.time_ms,
        by_time=by_time,
        scores=tuple([each.score for each in entrant.results]),
        forecast=round(field.likely_total(entrant, now), 1),
        left=entrant.counts.left,
        stock_left=entrant.counts.stock_left,
        done=entrant.done,
        away=field.is_open and entrant.is_absent(now),
    )
