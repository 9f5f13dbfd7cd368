"""Read whole tables. It takes one query, so that a table is of one moment on PostgreSQL too.

This is on the move path, where building the query through the ORM would cost more than running it.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from django.db import connection
from msgspec.structs import replace

from games.models import Match
from games.models.hole import unpack_times
from games.protocol.table import Audience, Ending, Hand, Hole, Kind, Seat, Table
from games.rules.deal import Deal
from games.rules.position import Position
from games.rules.rule import Rule

_MATCH = """m.id, m.code, m.revision, m.kind, m.rule, m.size, m.seconds, m.hole_count, m.blind, m.rated, m.chosen,
    m.sealed_until, m.finished_at, m.reserved, rematch.code"""
_HOLE = "o.id, o.number, o.deal, o.cards, o.starts_at, o.ends_at, o.settled_at, o.best, o.best_line"
_SEAT = """s.id, s.number, s.player_id, p.name, p.username, p.is_active, p.is_bot, s.ghost, s.ready, s.total,
    s.total_ms, s.place, s.wins, s.wants_rematch, h.id, h.moves, h.times, h.ended_at, h.ending"""
_AUDIENCE = "a.process, a.seats, a.watching"
_HOLE_AT = _MATCH.count(",") + 1
_SEAT_AT = _HOLE_AT + _HOLE.count(",") + 1
_AUDIENCE_AT = _SEAT_AT + _SEAT.count(",") + 1

_TABLES = f"""
    SELECT {_MATCH}, {_HOLE}, {_SEAT}, {_AUDIENCE}
    FROM games_match m
    JOIN games_hole o ON o.match_id = m.id AND o.number {{holes}} m.hole_number
    LEFT JOIN games_match rematch ON rematch.previous_id = m.id
    LEFT JOIN games_seat s ON s.match_id = m.id
    LEFT JOIN games_player p ON p.id = s.player_id
    LEFT JOIN games_hand h ON h.hole_id = o.id AND h.seat_id = s.id
    LEFT JOIN games_presence a ON a.match_id = m.id
    WHERE {{where}}
    ORDER BY m.id, o.number, s.number
"""

_PROGRESS = """
    SELECT m.id, m.revision, (
        SELECT COALESCE(SUM(LENGTH(h.moves)), 0)
        FROM games_hole o JOIN games_hand h ON h.hole_id = o.id
        WHERE o.match_id = m.id AND o.number = m.hole_number
    )
    FROM games_presence a JOIN games_match m ON m.id = a.match_id
    WHERE a.process = %s
"""

# A match is read again at each change, and most of its lines are the same as the time before.
_deal = lru_cache(maxsize=1024)(Deal.unpack)
_position = lru_cache(maxsize=1024)(Position.reached)


def read_tables(match_ids: Collection[int]) -> list[Table]:
    return _read(_one_of(match_ids), list(match_ids)) if match_ids else []


def read_holes(match_ids: Collection[int]) -> list[Table]:
    """Each match at every hole so far."""
    return _read(_one_of(match_ids), list(match_ids), holes="<=") if match_ids else []


def read_table(match_id: int) -> Table:
    tables = _read("m.id = %s", [match_id])
    if not tables:
        raise Match.DoesNotExist
    return tables[0]


def find_table(code: str) -> Table | None:
    return next(iter(_read("m.code = %s", [code])), None)


def progress(process: str) -> dict[int, tuple[int, int]]:
    """The revision and the number of moves of each match that a process serves: enough to tell a stale table."""
    with connection.cursor() as cursor:
        cursor.execute(_PROGRESS, [process])
        return {match_id: (revision, moves) for match_id, revision, moves in cursor.fetchall()}


def _one_of(match_ids: Collection[int]) -> str:
    return f"m.id IN ({', '.join(['%s'] * len(match_ids))})"


def _read(where: str, params: Sequence[Any], holes: str = "=") -> list[Table]:
    with connection.cursor() as cursor:
        cursor.execute(_TABLES.format(where=where, holes=holes), params)
        return [_table(list(rows)) for _, rows in groupby(cursor.fetchall(), key=lambda row: row[_HOLE_AT])]


def _table(rows: list[tuple[Any, ...]]) -> Table:
    match_id, code, revision, kind, rule, size, seconds, holes, blind, rated, chosen, *rest = rows[0][:_HOLE_AT]
    sealed_until, finished_at, reserved, rematch = rest
    hole_id, number, deal_number, cards, *times_and_best = rows[0][_HOLE_AT:_SEAT_AT]
    deal = _deal(cards)
    seats = dict.fromkeys(row[_SEAT_AT:_AUDIENCE_AT] for row in rows if row[_SEAT_AT] is not None)
    audiences = (row[_AUDIENCE_AT:] for row in rows if row[_AUDIENCE_AT] is not None)
    return Table(
        id=match_id,
        code=code,
        revision=revision,
        kind=Kind(kind),
        rule=Rule(rule),
        size=size,
        seconds=seconds,
        holes=holes,
        hole=Hole(hole_id, number, deal_number, deal, *times_and_best),
        seats=_told_apart([_seat(row, deal, Rule(rule)) for row in seats]),
        blind=bool(blind),
        rated=bool(rated),
        chosen=bool(chosen),
        sealed_until=sealed_until,
        finished_at=finished_at,
        reserved=bool(reserved),
        rematch=rematch,
        audiences={process: Audience(present, watching) for process, present, watching in audiences},
    )


def _told_apart(seats: list[Seat]) -> tuple[Seat, ...]:
    return tuple(replace(seat, name=_name_among(seat, seats)) for seat in seats)


def _name_among(seat: Seat, seats: list[Seat]) -> str:
    """One bot can fill several seats, and a guest can take any name. An account, or the first to sit, keeps it."""
    alike = [other for other in seats if other.name.casefold() == seat.name.casefold()]
    if len(alike) == 1 or not seat.active:
        return seat.name
    if seat.bot:
        return f"{seat.name} {seat.number + 1}"
    earlier = sum((other.guest, other.id) < (seat.guest, seat.id) for other in alike)
    return f"{seat.name} ({earlier + 1})" if earlier else seat.name


def _seat(row: tuple[Any, ...], deal: Deal, rule: Rule) -> Seat:
    seat_id, number, player_id, name, username, active, bot, ghost, ready, total, total_ms, place, wins, *rest = row
    wants_rematch, hand_id, moves, times, ended_at, ending = rest
    position = _position(deal, rule, moves)
    return Seat(
        id=seat_id,
        number=number,
        player_id=player_id,
        name=name,
        hand=Hand(hand_id, moves, unpack_times(times), position, ended_at, Ending(ending) if ending else None),
        account=username,
        active=bool(active),
        bot=bool(bot),
        ghost=bool(ghost),
        ready=bool(ready),
        total=total,
        total_ms=total_ms,
        place=place,
        wins=wins,
        wants_rematch=bool(wants_rematch),
    )
