"""Read whole tables, each in one query, so that a table shows a single moment on PostgreSQL too.
Only a club's door is read after it, and only while somebody knocks.

This is on the move path, where building the query through the ORM would cost more than running it.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from django.db import connection
from msgspec.structs import replace

from games.core.names.labels import Person, bot_names, name_key, told_apart
from games.core.protocol.table import Audience, Ending, Hand, Hole, Seat, Table
from games.core.rules.deal import Deal
from games.core.rules.head_start import above_the_least
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from games.core.solver.dealer import Quality
from games.matches.rows import COLUMNS, Row
from games.matches.ways import WAYS
from games.models import Match
from games.models.hole import unpack_times
from games.people.members.knocks import door_of

_TABLES = f"""
    SELECT {COLUMNS}
    FROM games_match m
    JOIN games_hole hole ON hole.match_id = m.id AND hole.number {{holes}} m.hole_number
    LEFT JOIN games_contest contest ON contest.id = m.contest_id
    LEFT JOIN games_club club ON club.id = m.club_id
    LEFT JOIN games_match rematch ON rematch.previous_id = m.id
    LEFT JOIN games_seat seat ON seat.match_id = m.id
    LEFT JOIN games_member member ON member.id = seat.member_id
    LEFT JOIN games_player player ON player.id = COALESCE(member.player_id, seat.player_id)
    LEFT JOIN games_hand hand ON hand.hole_id = hole.id AND hand.seat_id = seat.id
    LEFT JOIN games_presence presence ON presence.match_id = m.id
    WHERE {{where}}
    ORDER BY m.id, hole.number, seat.number
"""

_PROGRESS = """
    SELECT m.id, m.revision, m.presence_revision, (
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


class Progress(NamedTuple):
    """These figures say how far a match has got, which is enough to tell whether a table is stale."""

    revision: int
    presence_revision: int
    moves: int

    @classmethod
    def of(cls, table: Table) -> "Progress":
        return cls(table.revision, table.presence_revision, sum(len(seat.hand.moves) for seat in table.seats))

    def is_ahead_of(self, other: "Progress") -> bool:
        # A new hole has fewer moves, but a higher revision.
        has_gone_on = (self.revision, self.moves) > (other.revision, other.moves)
        return has_gone_on or self.presence_revision > other.presence_revision


def read_tables(match_ids: Collection[int]) -> list[Table]:
    return _read(_where_id_in(match_ids), list(match_ids)) if match_ids else []


def read_holes(match_ids: Collection[int]) -> list[Table]:
    """Read a table for every hole that each of these matches has reached so far."""
    return _read(_where_id_in(match_ids), list(match_ids), holes="<=") if match_ids else []


def read_table(match_id: int) -> Table:
    tables = _read("m.id = %s", [match_id])
    if not tables:
        raise Match.DoesNotExist
    return tables[0]


def find_table(code: str) -> Table | None:
    return next(iter(_read("m.code = %s", [code])), None)


def progress(process: str) -> dict[int, Progress]:
    """Return the progress of each match that a process serves, by the match's id."""
    with connection.cursor() as cursor:
        cursor.execute(_PROGRESS, [process])
        return {match_id: Progress(*figures) for match_id, *figures in cursor.fetchall()}


def _where_id_in(match_ids: Collection[int]) -> str:
    return f"m.id IN ({', '.join(['%s'] * len(match_ids))})"


def _read(where: str, params: Sequence[Any], holes: str = "=") -> list[Table]:
    with connection.cursor() as cursor:
        cursor.execute(_TABLES.format(where=where, holes=holes), params)
        rows = map(Row._make, cursor.fetchall())
    return [_table(list(hole_rows)) for _, hole_rows in groupby(rows, key=lambda row: row.hole_id)]


def _table(rows: list[Row]) -> Table:
    """Build a table from one hole's rows. There is a row for each pair of a seat and a process serving the match."""
    row = rows[0]
    deal, rule = _deal(row.cards), Rule(row.rule)
    seat_rows = {each.seat_id: each for each in rows if each.seat_id is not None}
    head_starts = above_the_least([each.head_start if row.has_head_start else 0 for each in seat_rows.values()])
    seats = [_seat(each, deal, rule, start) for each, start in zip(seat_rows.values(), head_starts, strict=True)]
    way = WAYS[row.kind]
    if row.begun_at is not None:
        way = way.for_seats(len(seats), has_a_bot=any(seat.bot for seat in seats))
    is_among_friends = bool(row.is_among_friends)
    was_dealt_by_its_terms = not (row.chosen and row.hole_number == 1) and not way.is_on_anothers_deal
    return Table(
        id=row.match_id,
        code=row.code,
        revision=row.revision,
        played_as=way.name,
        allows=way.allows,
        rule=rule,
        size=row.size,
        seconds=row.seconds,
        holes=row.hole_count,
        hole=Hole(
            id=row.hole_id,
            number=row.hole_number,
            deal_number=row.deal_number,
            deal=deal,
            starts_at=row.starts_at,
            ends_at=row.ends_at,
            settled_at=row.settled_at,
            resumes_at=row.resumes_at,
            best=row.best,
            best_line=row.best_line,
        ),
        seats=_with_distinct_names(seats, is_among_friends=is_among_friends),
        blind=bool(row.blind),
        private=bool(row.private),
        rated=bool(row.rated),
        friendly=row.quality in (Quality.EASY, Quality.FRIENDLY) and was_dealt_by_its_terms,
        chosen=bool(row.chosen),
        contest_id=row.contest_id,
        sealed_until=row.sealed_until,
        finished_at=row.finished_at,
        reserved=bool(row.reserved),
        edition=row.edition,
        club_id=row.club_id,
        club_code=row.club_code,
        invitation=row.invitation,
        is_among_friends=is_among_friends,
        is_withdrawn=bool(row.is_withdrawn),
        door=door_of(row.club_id, is_among_friends=is_among_friends) if row.club_id and row.has_knocks else None,
        previous_id=row.previous_id,
        rematch=row.rematch if any(seat.wants_rematch for seat in seats) else None,
        audiences={each.process: _audience(each) for each in rows if each.process is not None},
        presence_revision=row.presence_revision,
    )


def _audience(row: Row) -> Audience:
    return Audience(row.present, row.watching, tuple(map(int, row.onlookers.split())))


def _with_distinct_names(seats: list[Seat], *, is_among_friends: bool) -> tuple[Seat, ...]:
    """Number the namesakes whom no club has told apart. An account, or else the first to sit, keeps the plain name.

    A bot that fills several seats is numbered in each.
    """
    people, taken = {}, set[str]()
    bots = bot_names({seat.number: seat.person.name for seat in seats if seat.bot})
    for seat in sorted(seats, key=lambda seat: (seat.person.is_guest, seat.id)):
        person = seat.person
        if seat.bot:
            person = replace(person, given_name=bots[seat.number], namesake_number=1)
        people[seat.id] = told_apart(person, taken, to_a_friend=is_among_friends)
        taken.add(name_key(people[seat.id], to_a_friend=is_among_friends))
    return tuple(replace(seat, person=people[seat.id]) for seat in seats)


def _person(row: Row) -> Person:
    return Person(
        id=row.shown_player_id,
        name=row.name,
        username=row.username,
        is_bot=bool(row.is_bot),
        is_active=bool(row.is_active),
        is_flagged=bool(row.is_flagged),
        is_deleted=bool(row.is_deleted),
        face_number=row.face_number,
        given_name=row.given_name or "",
        namesake_number=row.namesake_number or 1,
    )


def _seat(row: Row, deal: Deal, rule: Rule, head_start: int) -> Seat:
    assert row.seat_id is not None
    return Seat(
        id=row.seat_id,
        number=row.seat_number,
        player_id=row.player_id,
        person=_person(row),
        hand=Hand(
            id=row.hand_id,
            moves=row.moves,
            times=unpack_times(row.times),
            position=_position(deal, rule, row.moves),
            ended_at=row.ended_at,
            ending=Ending(row.ending) if row.ending else None,
            paused_ms=row.paused_ms,
        ),
        ghost=bool(row.ghost),
        ready=bool(row.ready),
        total=row.total,
        total_ms=row.total_ms,
        place=row.place,
        member_id=row.member_id,
        away_since=row.away_since,
        sits_out=bool(row.sits_out),
        wins=row.wins,
        head_start=head_start,
        wants_rematch=bool(row.wants_rematch) and row.rematch is not None,
        may_invite=bool(row.may_invite),
        helped_at=row.helped_at,
    )
