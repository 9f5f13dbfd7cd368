"""Measure how long a move waits for its acknowledgement, beside one client that asks for all that the limits allow."""

import asyncio
import json
import multiprocessing
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from websockets.exceptions import WebSocketException

from benchmarks import report, servers
from benchmarks.archive import Archive
from benchmarks.racers import race
from games.core.rules.deal import Deal
from games.core.rules.position import Position
from games.core.rules.rule import Rule
from tests.support.deals import random_line
from tests.support.visitor import PASSWORD

AT_ONCE, HANDS, TO_REVIEW = 40, 10_000, 300
ROUNDS, MATCHES, RATE = 2, 20, 200
ADDRESSES = (f"10.0.{number // 250}.{number % 250 + 1}" for number in count())


class Neighbour:
    """A neighbour is an account with a long history. Each method makes one kind of load, and gives the answer."""

    def __init__(self, site):
        self.site, self.visitor = site, site.visitor()
        self.name = self.visitor.sign_up()
        self.cookies = dict(self.visitor.http.cookies)
        ((player,),) = site.query("SELECT id FROM games_player WHERE username IS NOT NULL")
        archive = Archive(site)
        rival = archive.player("Rival")
        for number in range(HANDS):
            archive.match([player, rival], ago_ms=(HANDS - number) * 60_000)
        archive.store()
        self.unreviewed = [self._finished_hand(deal) for deal in range(1, ROUNDS * TO_REVIEW + 1)]

    def _finished_hand(self, deal):
        self.site.headers = {"X-Forwarded-For": next(ADDRESSES)}
        code, wire = self.site.race(["Ann"], deal=deal)
        wire.move(random_line(Position.opening(Deal.numbered(deal), Rule.STANDARD), random.Random(deal)))
        self.site.hang_up()
        return code

    def profiles(self):
        return self.visitor.get(f"/players/{self.name}/?days=365").status_code

    def sign_ins(self):
        return self.site.visitor().post("/accounts/login/", username=self.name, password=PASSWORD).status_code

    def reviews(self):
        code = self.unreviewed.pop()
        status = self.visitor.get(f"/m/{code}/review/").status_code
        if status != 200:  # It is asked for again later, so that the hands do not run out.
            self.unreviewed.insert(0, code)
        return status

    def hints(self):
        _, wire = self.site.race(["Ann"], deal=1)
        for _ in range(5):
            wire.send("hint", hole=1)
            wire.until("hint")
        return "five hints"

    def downloads(self):
        return self.visitor.get("/accounts/games.json").status_code

    def a_flood_of_pages(self):
        return self.visitor.get("/", headers={"Cookie": f"another={random.random()}"}).status_code

    def a_flood_of_frames(self):
        with suppress(WebSocketException):
            wire = self.visitor.connect(self.unreviewed[0], greeted=False)
            while True:
                wire.socket.send(json.dumps({"type": "ping"}))
        return "cut off"

    def keep_asking(self, what, at_once, over, answers):
        """Repeat one kind of load until `over` is set. It has its own process, so as not to delay the racers."""
        self.site.headers = {"X-Forwarded-For": f"10.9.{random.randrange(250)}.{random.randrange(250)}"}
        self.visitor = self.site.visitor()
        self.visitor.http.cookies, self.visitor.http.timeout = self.cookies, 120
        del self.unreviewed[:-TO_REVIEW]  # The rest are for later rounds, which must find them unreviewed.

        def ask():
            while not over.is_set():
                answers.put(answer := what(self))
                time.sleep(1 if answer == 429 else 0)

        for _ in range(at_once):
            threading.Thread(target=ask, daemon=True).start()
        over.wait()


LOADS = {
    "Profiles of 10,000 hands, counted afresh": (Neighbour.profiles, AT_ONCE),
    "Sign-ins": (Neighbour.sign_ins, AT_ONCE),
    "Reviews": (Neighbour.reviews, AT_ONCE),
    "Hints": (Neighbour.hints, 1),
    "Downloads of 10,000 hands": (Neighbour.downloads, 3),
    "A flood of pages, each with other cookies": (Neighbour.a_flood_of_pages, AT_ONCE),
    "A flood of frames": (Neighbour.a_flood_of_frames, 1),
}


def beside(golf, neighbour, load, seed):
    """Run races while the neighbour makes a load, and return the moves' waits and its number of answers."""
    forks = multiprocessing.get_context("fork")
    over, answers = forks.Event(), forks.SimpleQueue()
    asker = forks.Process(target=neighbour.keep_asking, args=(*load, over, answers))

    async def begin(_):
        asker.start()

    golf.site.headers = {"X-Forwarded-For": next(ADDRESSES)}
    with ThreadPoolExecutor(1) as reader:
        heard = reader.submit(lambda: Counter(iter(answers.get, None)))
        try:
            run = asyncio.run(race(golf, MATCHES, RATE, seed, begin))
        finally:
            over.set()
            answers.put(None)
    asker.join()
    golf.wait_until_idle()
    return run.waits, heard.result()


def main():
    loads = {"Nobody": (None, 0), **LOADS}
    waits, answers = {name: [] for name in loads}, {name: Counter() for name in loads}
    with servers.golf(GOLF_RATE_LIMITS="on", GOLF_TRUSTED_PROXIES="127.0.0.1") as golf:
        neighbour = Neighbour(golf.site)
        golf.wait_until_idle()
        for seed in range(ROUNDS):
            for name, load in loads.items():
                waited, heard = beside(golf, neighbour, load, seed)
                waits[name] += waited
                answers[name] += heard
            del neighbour.unreviewed[-TO_REVIEW:]  # Its copy in the other process has used some of these.
    p50, p99 = ({name: 1000 * report.percentile(each, p) for name, each in waits.items()} for p in (50, 99))
    rows = [
        [name, f"{p50[name]:.1f} ms", f"{p99[name]:.1f} ms", f"{p99[name] / p99['Nobody']:.1f}×", dict(answers[name])]
        for name in loads
    ]
    head = ["Beside", "Ack, p50", "p99", "÷ the quiet p99", "Its answers"]
    report.table(f"SQLite, {RATE} moves a second, with the limits on", head, rows)
