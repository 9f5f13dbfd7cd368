"""Forty people behind one address, all doing each thing at the same moment."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from games.core.rules.deal import Deal
from games.core.rules.rule import Rule
from games.core.solver.dealer import is_friendly
from tests.support.programs import eventually
from tests.support.site import Site

PUPILS, TABLE = 40, 8
SLOW_SECONDS = 150  # only so that a failing test ends

pytestmark = [pytest.mark.server, pytest.mark.long, pytest.mark.timeout(600)]


class Lesson:
    def __init__(self, site, holes):
        self.site, self.holes = site, holes
        self.bell = Barrier(PUPILS, timeout=SLOW_SECONDS)
        self.tables, self.refusals, self.waits = {}, [], []

    def attend(self, number):
        pupil = self.site.visitor(f"Pupil {number}")
        pupil.http.timeout = SLOW_SECONDS
        pupil.http.event_hooks["response"] = [self._note]
        try:
            self.bell.wait()
            pupil.sign_up()
            raced = self.race(pupil, number)
            self.round_with_a_bot(pupil)
            self.quick_race(pupil)
            self.bell.wait()
            self.play(pupil.connect(pupil.follow("/daily/play/")))
            self.bell.wait()
            self.review(pupil, raced)
        except BaseException:
            self.bell.abort()
            raise

    def race(self, pupil, number):
        if number % TABLE == 0:
            self.tables[number // TABLE] = pupil.create(seats=TABLE)
        self.bell.wait()
        code = self.tables[number // TABLE]
        pupil.join(code)
        self.play(pupil.connect(code))
        return code

    def round_with_a_bot(self, pupil):
        self.bell.wait()
        wire = pupil.connect(pupil.create(bots="on", level="rookie", holes=self.holes))
        for hole in range(1, self.holes + 1):
            self.play(wire, hole)

    def quick_race(self, pupil):
        self.bell.wait()
        pupil.post("/quick/")
        while not (go := pupil.post("/quick/ask/").json()["go"]):
            time.sleep(1)
        self.play(pupil.connect(go.split("/")[2]))

    def review(self, pupil, code):
        while (page := pupil.get(f"/m/{code}/review/")).status_code == 202:
            self.waits.append(re.search(r"\d+ hands? (is|are) ahead of yours|Looking at every move", page.text))
            time.sleep(int(page.headers["refresh"]))
        assert "Best possible" in page.text

    def play(self, wire, hole=1):
        """Get ready, draw twice, and stop."""
        wire.send("ready")
        if (wire.state["phase"], wire.state["hole"]) != ("racing", hole):
            wire.until("state", phase="racing", hole=hole, seconds=SLOW_SECONDS)
        assert wire.move("dd", hole)["type"] == "ack"
        wire.send("stop", hole=hole)
        wire.until("state", lambda state: state["phase"] != "racing", seconds=SLOW_SECONDS)
        self.refusals += [message for message in wire.received if message["type"] == "error"]

    def _note(self, response):
        if response.status_code >= 400:
            self.refusals.append(f"{response.status_code} for {response.request.url.path}")


def take_the_class(site, holes):
    lesson = Lesson(site, holes)
    with ThreadPoolExecutor(PUPILS) as pupils:
        endings = [pupils.submit(lesson.attend, number) for number in range(PUPILS)]
    assert lesson.refusals == []
    assert {repr(each.exception()) for each in endings} == {"None"}
    assert all(lesson.waits)
    assert "Traceback" not in site.log
    friendly = site.query(
        "SELECT deal FROM games_hole h JOIN games_match m ON m.id = h.match_id WHERE quality = 'friendly'"
    )
    assert len(set(friendly)) == PUPILS // TABLE + holes * PUPILS + 1  # The one is the daily deal.
    assert all(is_friendly(Deal.numbered(int(number)), Rule.STANDARD) for (number,) in friendly)


def test_a_class_on_sqlite(new_site, tmp_path):
    """The stock of deals is full at first, and the class uses it up."""
    with new_site(tmp_path, GOLF_RATE_LIMITS="on") as site:
        take_the_class(site, holes=3)


def test_a_class_on_a_sqlite_site_that_has_just_started_and_fills_its_stock_meanwhile(tmp_path):
    with Site(tmp_path, GOLF_RATE_LIMITS="on", FILLS_ITS_STOCK="yes", HAS_CHEAP_PASSWORDS="yes") as site:
        take_the_class(site, holes=3)
        eventually(lambda: site.query("SELECT id FROM games_stockeddeal"), SLOW_SECONDS)


def test_a_class_on_postgresql_with_redis_and_two_workers(tmp_path, postgres, redis):
    """The site is new, so tables wait for deals and sign-ups for hashes. Neither may hold a connection meanwhile."""
    stores = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with Site(tmp_path, "--workers", "2", GOLF_RATE_LIMITS="on", FILLS_ITS_STOCK="yes", **stores) as site:
        take_the_class(site, holes=1)
