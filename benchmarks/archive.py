"""Fill a site's SQLite file with a long past: copies of one match that was really played, with other figures."""

import random
import sqlite3
from contextlib import closing

from games.protocol.codes import new_code
from tests.support.deals import RUN

FIRST = 1_000  # ids from here on are the archive's


class Archive:
    def __init__(self, site):
        _, ann, bob = site.race(deal=19)
        ann.move(RUN)
        ann.stop()
        bob.stop()
        self.now = round(site.now * 1000)
        self.path = site.folder / "data/golf.sqlite3"
        self.chance = random.Random(1)
        self.rows = {
            table: [] for table in ("player", "rating", "club", "member", "match", "hole", "seat", "hand", "entry")
        }

    def add(self, table, **values):
        self.rows[table].append({"id": FIRST + len(self.rows[table]), **values})
        return self.rows[table][-1]["id"]

    def player(self, name):
        player = self.add("player", name=name, username=name.lower(), look=None, folded_look=None)
        rating = {"mu": self.chance.gauss(25, 4), "sigma": 3, "races": self.chance.randrange(1, 40)}
        self.rows["rating"].append({"player_id": player, **rating})
        return player

    def club(self):
        code = new_code()
        return self.add("club", code=code, counted_to=0), code

    def member(self, club, player, is_owner):
        return self.add("member", club_id=club, player_id=player, is_owner=is_owner, totals="{}", pairs="{}")

    def match(self, players, ago_ms, members=None, **terms):
        """`members` has each player's membership of the club that the terms name."""
        ended = self.now - ago_ms
        terms = {"chosen": False, "club_id": None, "size": len(players), "rated": len(players) > 1, **terms}
        match = self.add("match", code=new_code(), begun_at=ended - 90_000, finished_at=ended, **terms)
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
            judged = {"lost": 2.5, "slips": '[[3, "wrong_twin", 1.5], [9, "cutting_a_run", 1.0]]'}
            self.add("hand", hole_id=hole, seat_id=seat, score=score, time_ms=time_ms, on_record=True, **judged)
        return match, scores

    def store(self):
        with closing(sqlite3.connect(self.path, timeout=60)) as database, database:
            database.row_factory = sqlite3.Row
            for table, rows in self.rows.items():
                if not rows:
                    continue
                model = dict(database.execute(f"SELECT * FROM games_{table}").fetchone() or rows[0])
                insert = f"INSERT INTO games_{table} ({', '.join(model)}) VALUES (:{', :'.join(model)})"
                database.executemany(insert, (model | row for row in rows))
