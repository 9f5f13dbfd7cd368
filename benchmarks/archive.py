"""Fill a site's database with a long past: copies of one match that was really played, with other figures."""

import random
from contextlib import closing

import psycopg
from psycopg.types.string import TextLoader

from games.core.protocol.codes import new_code
from tests.support.deals import RUN

FIRST = 1_000  # ids from here on are the archive's
TABLES = (
    "player",
    "rating",
    "rank",
    "club",
    "member",
    "contest",
    "match",
    "hole",
    "seat",
    "hand",
    "entry",
    "turn",
    "scorecard",
)


class Archive:
    def __init__(self, site):
        _, ann, bob = site.race(deal=19)
        ann.move(RUN)
        ann.stop()
        bob.stop()
        self.now = round(site.now * 1000)
        self.site = site
        self.chance = random.Random(1)
        self.rows = {table: [] for table in TABLES}

    def add(self, table, **values):
        self.rows[table].append({"id": FIRST + len(self.rows[table]), **values})
        return self.rows[table][-1]["id"]

    def player(self, name):
        player = self.add("player", name=name, username=name.lower(), look=None, folded_look=None)
        rating = {"mu": self.chance.gauss(25, 4), "sigma": 3, "races": self.chance.randrange(1, 40)}
        self.rows["rating"].append({"player_id": player, **rating})
        figure, hands = round(self.chance.uniform(0, 8), 1), min(20, self.chance.randrange(3, 41))
        handicaps = {"figure": figure, "hands": hands, "public_figure": figure, "public_hands": hands}
        self.rows["rank"].append({"player_id": player, **handicaps, "is_account": True, "medal": "", "due_at": None})
        return player

    def club(self):
        code = new_code()
        return self.add("club", code=code, invitation=new_code(), counted_to=0), code

    def member(self, club, player, is_owner):
        return self.add("member", club_id=club, player_id=player, is_owner=is_owner, totals="{}", pairs="{}")

    def match(self, players, ago_ms, members=None, **terms):
        """`members` has each player's membership of the club that the terms name."""
        ended = self.now - ago_ms
        terms = {
            "code": new_code(),
            "chosen": False,
            "club_id": None,
            "size": len(players),
            "rated": len(players) > 1,
            **terms,
        }
        match = self.add("match", begun_at=ended - 90_000, finished_at=ended, **terms)
        hole = self.add("hole", match_id=match)
        scores = [max(-4, round(self.chance.gauss(7, 5))) for _ in players]
        for number, (player, score) in enumerate(zip(players, scores, strict=True)):
            place, time_ms = 1 + sum(other < score for other in scores), self.chance.randrange(40_000, 180_000)
            rating = {"rating": self.chance.randrange(1450, 1550), "rating_change": 9 if place == 1 else -9}
            figures = {
                "total": score,
                "place": place,
                "finished_at": ended,
                **(rating if terms["rated"] else dict.fromkeys(rating)),
            }
            member = members[player] if members else None
            seat = self.add("seat", match_id=match, number=number, player_id=player, member_id=member, **figures)
            judged = {"is_measured": True, "lost": 2.5, "slips": '[[3, "wrong_twin", 1.5], [9, "cutting_a_run", 1.0]]'}
            self.add("hand", hole_id=hole, seat_id=seat, score=score, time_ms=time_ms, on_record=True, **judged)
        return match, scores

    def turn(self, players, ago_ms, members, club):
        """Add a closed turn: each player's attempt, and the race that they became."""
        contest = self.add("contest", path="", rule="standard", seconds=600, sealed_until=None)
        terms = {"club_id": club, "is_by_turns": True, "private": True, "rated": False}
        for player in players:
            attempt, (score,) = self.match([player], ago_ms, members, kind="turn", contest_id=contest, **terms)
            self.rows["seat"][-1]["is_provisional"] = True
            self.rows["hand"][-1] |= {"on_record": False, "is_measured": False}
            figures = {"score": score, "time_ms": 0, "points": 0, "admitted_at": 0}
            self.add("entry", contest_id=contest, player_id=player, match_id=attempt, **figures)
        race, _ = self.match(players, ago_ms, members, kind="by_turns", **terms)
        times = {"opened_at": self.now - ago_ms, "closes_at": self.now - ago_ms, "due_at": None}
        rest = {"quality": "friendly", "head_start": False, "hands_announced": 2}
        self.add("turn", club_id=club, contest_id=contest, race_id=race, **rest, **times)

    def store(self):
        with closing(self.site.connect_to_the_database()) as database:
            insert = _copy_into_postgresql if isinstance(database, psycopg.Connection) else _insert_into_sqlite
            for table, rows in self.rows.items():
                if rows:
                    insert(database, f"games_{table}", rows)
            database.commit()


def _filled_in(cursor, rows):
    """Return the columns, and the rows as lists. A row takes what it leaves out from the cursor's first."""
    first = cursor.fetchone()
    model = dict(zip((column[0] for column in cursor.description), first, strict=True)) if first else rows[0]
    return ", ".join(f'"{name}"' for name in model), [[row.get(name, model[name]) for name in model] for row in rows]


def _insert_into_sqlite(database, table, rows):
    columns, values = _filled_in(database.execute(f"SELECT * FROM {table} ORDER BY 1 LIMIT 1"), rows)
    database.executemany(f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(values[0]))})", values)


def _copy_into_postgresql(database, table, rows):
    database.adapters.register_loader("jsonb", TextLoader)
    columns, values = _filled_in(database.execute(f"SELECT * FROM {table} ORDER BY 1 LIMIT 1"), rows)
    with database.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in values:
            copy.write_row(row)
    if "id" in rows[0]:
        database.execute(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), {rows[-1]['id']})")
    database.execute(f"ANALYZE {table}")  # Autovacuum would have done this while such a history grew.
