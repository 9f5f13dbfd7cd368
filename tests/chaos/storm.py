"""Rated races, turns and a tournament on two workers, Redis and PostgreSQL, while each part is broken in turn."""

import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import combinations, cycle, islice

import psutil

from tests.chaos import checks
from tests.chaos.close_calls import LEAST_OUTAGE_SECONDS, CloseCalls
from tests.chaos.racer import Racer
from tests.chaos.tournament import HOLES, Entrant, Tournament
from tests.chaos.turns import Turns
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from tests.support.site import Site

RECOVERY_SECONDS = 10


@contextmanager
def storm(folder, matches, seed, outage_seconds, say=lambda news: None, **options):
    """The options are those of `Site`."""
    with Postgres() as postgres, Redis(folder) as redis:
        stores = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with Site(folder, "--workers", "2", **stores, **options) as site:
            tournament, turns = Tournament(site, matches // 2), Turns(site, max(1, matches // 10))
            weather = Storm(site, postgres, redis, tournament, turns, random.Random(seed), outage_seconds, say)
            with ThreadPoolExecutor(1) as thread:  # under pytest, Playwright may be keeping a loop in this one
                thread.submit(
                    asyncio.run, asyncio.wait_for(weather.blow(seat_races(site, matches)), 240 + 4 * matches)
                ).result()
            yield weather


def seat_races(site, matches):
    """The cookie of each seat."""
    players = [site.visitor("Player") for _ in range(min(20, matches // 2))]
    for player in players:
        player.sign_up()
    cookies = {}
    for host, friend in islice(cycle(combinations(players, 2)), matches):
        code = host.create(rated="on", seconds=1800)
        friend.join(code)
        cookies |= {(code, 0): host.cookie, (code, 1): friend.cookie}
    return cookies


class Storm:
    def __init__(self, site, postgres, redis, tournament, turns, chance, outage_seconds, say):
        self.site, self.postgres, self.redis, self.tournament = site, postgres, redis, tournament
        self.chance, self.outage_seconds, self.say = chance, outage_seconds, say
        self.turns, self.racers, self.complaints = turns, {}, []

    def verdict(self):
        of_the_races = checks.in_the_end(self.site, self.racers)
        of_the_races += checks.ended_early(self.site, {code for code, _ in self.racers} | self.others)
        return self.complaints + of_the_races + self.tournament.complaints() + self.turns.complaints()

    @property
    def others(self):
        """The codes of the entrants' and the turns' matches."""
        return {*self.tournament.tables, *self.turns.attempts}

    @property
    def everyone(self):
        return [*self.racers.values(), *self.tournament.entrants.values(), *self.turns.racers.values()]

    async def blow(self, cookies):
        self.may_move = asyncio.Event()
        for (code, number), cookie in cookies.items():
            url = f"ws://127.0.0.1:{self.site.port}/ws/m/{code}/"
            self.racers[code, number] = Racer(url, cookie, random.Random(self.chance.random()), self.may_move)
        faults = [self.kill_a_worker, self.restart_redis, self.freeze_redis, self.restart_postgres, self.cut_sockets]
        faults += [self.kill_the_site, self.stop_the_site]
        self.chance.shuffle(faults)
        # A hand has some 40 moves, and all of the faults should come before its end.
        pace = len(faults) * (self.outage_seconds + 2) / 32
        tasks = [
            asyncio.create_task(job) for racer in self.racers.values() for job in (racer.listen(), racer.play(pace))
        ]

        for code, visitor in self.tournament.tables.items():
            url = f"ws://127.0.0.1:{self.site.port}/ws/m/{code}/"
            entrant = Entrant(url, visitor.cookie, random.Random(self.chance.random()), self.may_move)
            self.tournament.entrants[code] = entrant
            tasks += map(asyncio.create_task, (entrant.listen(), entrant.play(pace / HOLES)))
        for code, visitor in self.turns.attempts.items():
            url = f"ws://127.0.0.1:{self.site.port}/ws/m/{code}/"
            racer = self.turns.racers[code] = Racer(
                url, visitor.cookie, random.Random(self.chance.random()), self.may_move
            )
            tasks += map(asyncio.create_task, (racer.listen(), racer.play(pace / 2)))  # These close amid the faults.
        tasks.append(asyncio.create_task(self.tournament.keep_starting()))
        self.may_move.set()
        await self.until(lambda racer: racer.line)
        for fault in faults:
            await asyncio.sleep(1)
            await fault()
            await self.see_it_recover(fault.__name__)
        self.may_move.set()
        for racer in self.everyone:
            racer.seconds_a_move = len(self.everyone) / 400  # the rest at 400 moves a second
        while not (all(racer.has_seen_the_result for racer in self.everyone) and self.turns.have_closed()):
            await self.cut_sockets(share=0.02)
            for task in tasks:
                assert not task.done(), task.exception()
        await self.see_it_recover("the last moves")
        for task in tasks:
            task.cancel()

    async def until(self, condition):
        async with asyncio.timeout(120):
            while not all(map(condition, self.racers.values())):
                await asyncio.sleep(0.1)

    async def see_it_recover(self, name):
        """No new move is made meanwhile, so that there is one truth to compare with."""
        self.may_move.clear()
        start = time.monotonic()
        while (
            stale := await asyncio.to_thread(checks.out_of_date, self.site, self.racers)
        ) and time.monotonic() - start < RECOVERY_SECONDS:
            await asyncio.sleep(0.25)
        self.complaints += [f"{RECOVERY_SECONDS} seconds after {name}, {each}" for each in stale]
        true, seconds = len(self.racers) - len(stale), time.monotonic() - start
        self.say(f"{name}: {true} of {len(self.racers)} sockets true after {seconds:.1f} s")
        self.may_move.set()

    async def outage(self, begin, end, seconds):
        """How many moves that were sent during it were acknowledged during it, and how many sockets broke."""
        await asyncio.to_thread(begin)
        start = time.monotonic()
        await asyncio.sleep(seconds)
        racers = self.racers.values()
        acknowledged = sum(sent > start for racer in racers for sent in racer.acknowledgements)
        broken = sum(moment > start for racer in racers for moment in racer.breaks)
        await asyncio.to_thread(end)
        return acknowledged, broken

    async def without_redis(self, begin, end):
        acknowledged, broken = await self.outage(begin, end, self.outage_seconds)
        if broken or not acknowledged:
            self.complaints.append(f"Without Redis, {acknowledged} moves were acknowledged and {broken} sockets broke")

    async def restart_redis(self):
        await self.without_redis(self.redis.stop, self.redis.start)

    async def freeze_redis(self):
        await self.without_redis(self.redis.freeze, self.redis.thaw)

    async def whole_outage(self, name, begin, end):
        """No move can be stored during it, and it begins just before the deadlines of a few more hands."""
        self.may_move.clear()  # Setting those up takes a while, in which the other hands must not be played out.
        calls = await asyncio.to_thread(CloseCalls, self.site)
        self.may_move.set()
        await asyncio.sleep(1)

        def begin_at_the_worst_moment():
            calls.bring_the_deadlines_near()
            begin()

        seconds = max(self.outage_seconds, LEAST_OUTAGE_SECONDS)
        acknowledged, _ = await self.outage(begin_at_the_worst_moment, end, seconds)
        if acknowledged:
            self.complaints.append(f"During {name}, {acknowledged} moves were acknowledged")
        self.may_move.clear()
        self.complaints += [f"After {name}, {each}" for each in await asyncio.to_thread(calls.play_on)]

    async def restart_postgres(self):
        await self.whole_outage("the loss of the database", self.postgres.stop, self.postgres.start)

    async def kill_the_site(self):
        await self.whole_outage("a crash", self.crash, self.site.start)

    async def stop_the_site(self):
        await self.whole_outage("a clean stop", self.shut_down, self.site.start)

    def crash(self):
        workers = self.site.workers()
        self.site.kill()
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()

    def shut_down(self):
        self.site.process.terminate()
        self.site.process.wait(30)

    async def kill_a_worker(self):
        self.chance.choice(self.site.workers()).kill()
        await asyncio.sleep(self.outage_seconds)

    async def cut_sockets(self, share=0.1):
        for _ in range(5):
            for racer in self.everyone:
                if self.chance.random() < share:
                    racer.cut()
            await asyncio.sleep(self.outage_seconds / 5)
