"""A tournament that is played through the same storm."""

import asyncio
from collections import defaultdict
from contextlib import suppress

import httpx

from tests.chaos.racer import Racer
from tests.support.tournaments import organise

HOLES, SECONDS = 2, 1800
HANDS = f"""
    SELECT m.code, p.name, o.number, h.moves, h.times, o.settled_at, s.total
    FROM games_entry e JOIN games_match m ON m.id = e.match_id JOIN games_player p ON p.id = e.player_id
    JOIN games_seat s ON s.match_id = m.id JOIN games_hand h ON h.seat_id = s.id JOIN games_hole o ON o.id = h.hole_id
    WHERE m.kind = 'tournament' AND m.seconds = {SECONDS} ORDER BY o.number
"""


class Entrant(Racer):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.earlier = []  # what was acknowledged on each hole before this one

    def _take(self, message):
        if message["type"] == "state" and message["hole"] > self.hole:
            self.earlier.append(self.acknowledged)
            self.hole, self.line, self.acknowledged, self.first_sent = message["hole"], "", "", {}
        super()._take(message)


class Tournament:
    def __init__(self, site, size):
        self.site = site
        self.organiser, self.code = organise(site, holes=HOLES, seconds=SECONDS)
        visitors = [site.visitor(f"Entrant {number}") for number in range(size)]
        self.tables = {visitor.follow(f"/t/{self.code}/join/"): visitor for visitor in visitors}
        self.entrants = {}

    async def keep_starting(self):
        """As an impatient organiser would, whatever the answer."""
        while True:
            with suppress(httpx.HTTPError):
                await asyncio.to_thread(self.organiser.post, f"/t/{self.code}/start/")
            await asyncio.sleep(1)

    def complaints(self):
        complaints = [complaint for entrant in self.entrants.values() for complaint in entrant.complaints]
        scores, times, closings, totals = defaultdict(list), defaultdict(int), defaultdict(set), {}
        for code, name, hole, moves, moments, settled_at, total in self.site.query(HANDS):
            entrant = self.entrants[code]
            if not moves.startswith([*entrant.earlier, entrant.acknowledged][hole - 1]):
                complaints.append(f"A move of {name} was lost on hole {hole}")
            played = moves.rstrip("d")
            scores[name].append(35 - len(played.replace("d", "")) or moves.count("d") - 16)
            times[name] += int(moments.split()[len(played) - 1]) if played else SECONDS * 1000
            closings[hole].add(settled_at)
            totals[name] = total
        results = {name: (sum(scores[name]), times[name]) for name in scores}
        if any(len(each) != 1 or None in each for each in closings.values()):
            complaints.append(f"A hole did not close once: {dict(closings)}")
        complaints += [f"{name} has a total of {totals[name]}" for name in totals if totals[name] != results[name][0]]
        recount = {
            name: (1 + sum(other < own for other in results.values()), scores[name]) for name, own in results.items()
        }
        rows = self.organiser.get(f"/t/{self.code}/standings.json").json()["rows"]
        if (shown := {row["name"]: (row["place"], row["scores"]) for row in rows}) != recount:
            complaints.append(f"The standings are {shown}, and a recount gives {recount}")
        return complaints
