"""Hands that are seconds from a deadline when the whole site goes down, and whose players win if it costs them nothing.

In each, Ann stops before the outage with no card played. Bob clears the deal during it, and sends that when he can.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.support.deals import DEAL
from tests.support.programs import eventually
from tests.support.tournaments import organise

SECONDS = 60  # This is the clock of the short games, and also the idle minute.
LEFT_SECONDS = 4
LEAST_OUTAGE_SECONDS = 6
BACK_OFF_SECONDS = 3  # This is the longest that a page waits between two tries.
SLACK_MS = 3_000  # A clean stop serves on for a moment after it is asked for.

HAND = """
    SELECT h.ending, h.time_ms, s.place, o.best_line, o.starts_at FROM games_match m
    JOIN games_seat s ON s.match_id = m.id JOIN games_player p ON p.id = s.player_id
    JOIN games_hand h ON h.seat_id = s.id JOIN games_hole o ON o.id = h.hole_id
    WHERE m.code = '{code}' AND p.name = 'Bob'
"""
EARLIER = """
    SELECT id FROM games_match WHERE id IN ({matches}) ORDER BY id FOR UPDATE;
    UPDATE games_hole SET starts_at = starts_at - {ms}, ends_at = ends_at - {ms} WHERE match_id IN ({matches});
    UPDATE games_hand SET ended_at = {dealt_at}
    WHERE ended_at IS NOT NULL AND seat_id IN (SELECT id FROM games_seat WHERE match_id IN ({matches}));
    UPDATE games_match SET revision = revision + 1, due_at = 0 WHERE id IN ({matches});
"""
EARLIER_TOURNAMENT = """
    UPDATE games_tournament SET started_at = started_at - {ms}, due_at = due_at - {ms}
    WHERE contest_id IN (SELECT contest_id FROM games_match WHERE id IN ({matches}));
"""


class CloseCalls:
    def __init__(self, site):
        self.site = site
        games = {
            "the race on the clock": self._race(SECONDS),
            "the race with a rival waiting": self._race(10 * SECONDS),
            "the tournament": self._tournament(),
        }
        self.codes = {name: codes for name, (codes, _) in games.items()}  # Bob's match is the last of each.
        self.bobs = {name: wires[-1].visitor for name, (_, wires) in games.items()}
        self.lines = {name: self._bobs_hand(name)[3] for name in games}
        for _, (ann, bob) in games.values():
            if ann.state["phase"] != "racing":
                ann.until("state", phase="racing")
            ann.stop()
            ann.close()
            bob.close()

    def _race(self, seconds):
        ann, bob = self.site.visitor("Ann"), self.site.visitor("Bob")
        bob.join(code := ann.create(deal=DEAL, seconds=seconds))
        wires = [ann.connect(code), bob.connect(code)]
        for wire in wires:
            wire.send("ready")
        return [code], wires

    def _tournament(self):
        organiser, code = organise(self.site, holes=1, seconds=SECONDS)
        visitors = [self.site.visitor("Ann"), self.site.visitor("Bob")]
        codes = [visitor.follow(f"/t/{code}/join/") for visitor in visitors]
        wires = [visitor.connect(table) for visitor, table in zip(visitors, codes, strict=True)]
        organiser.post(f"/t/{code}/start/")
        return codes, wires

    def _bobs_hand(self, name):
        return self.site.query(HAND.format(code=self.codes[name][-1]))[0]

    def bring_the_deadlines_near(self):
        """Date each deal, and Ann's stop with it, nearly a minute back, which spares the storm that wait."""
        starts = {name: self._bobs_hand(name)[-1] for name in self.codes}
        dealt_at = round(1000 * (self.site.now - SECONDS + LEFT_SECONDS))
        statements = ""
        for name, codes in self.codes.items():
            matches = f"SELECT id FROM games_match WHERE code IN ({', '.join(map(repr, codes))})"
            statements += (EARLIER + EARLIER_TOURNAMENT).format(
                matches=matches, ms=starts[name] - dealt_at, dealt_at=dealt_at
            )
        self.site.query(f"SET lock_timeout = '30s'; {statements}")

    def play_on(self):
        """Send Bob's lines as the slowest page would, now that the site is back, and return the complaints."""
        time.sleep(BACK_OFF_SECONDS)
        with ThreadPoolExecutor(len(self.codes)) as pages:
            list(pages.map(lambda name: eventually(lambda: self._send_the_line(name)), self.codes))
        complaints = []
        for name in self.codes:
            eventually(lambda name=name: self._bobs_hand(name)[2])
            ending, time_ms, place, _, _ = self._bobs_hand(name)
            if ending != "cleared":
                complaints.append(f"a hand in {name} ended as {ending!r}")
            elif time_ms > 1000 * (SECONDS - LEFT_SECONDS) + SLACK_MS:
                complaints.append(f"a hand in {name} was charged the outage, and took {time_ms} ms")
            if self._places(name) != [2, 1]:
                complaints.append(f"the places in {name} changed, and Bob's is {place}")
        return complaints

    def _places(self, name):
        codes = ", ".join(map(repr, self.codes[name]))
        seats = f"games_seat s JOIN games_match m ON m.id = s.match_id WHERE m.code IN ({codes})"
        return [place for (place,) in self.site.query(f"SELECT s.place FROM {seats} ORDER BY s.id")]

    def _send_the_line(self, name):
        """Say whether the site has answered it."""
        with suppress(OSError, WebSocketException):
            wire = self.bobs[name].connect(self.codes[name][-1])
            answer = wire.move(self.lines[name])
            wire.close()
            return answer["type"] != "error"
        return False
