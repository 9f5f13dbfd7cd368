"""A racer who behaves as the page does: it comes back after any break, and sends its whole line again."""

import asyncio
import json
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException


class Racer:
    def __init__(self, url, cookie, chance, may_move):
        self.url, self.cookie, self.chance, self.may_move = url, cookie, chance, may_move
        self.socket = self.state = None
        self.hole = 1
        self.line = self.acknowledged = ""
        self.first_sent = {}  # by the line's length
        self.acknowledgements = []  # for each line that was acknowledged, when it was first sent
        self.has_seen_the_result = False  # it stays so while the socket is cut
        self.breaks = []
        self.complaints = []

    @property
    def hand(self):
        return self.state["seats"][self.state["you"]]

    @property
    def sees(self):
        if self.socket is None or self.state is None:
            return None
        seats = [(seat["left"], seat["stock_left"], seat["place"]) for seat in self.state["seats"]]
        return self.hand["moves"], seats

    def cut(self):
        if self.socket:
            self.socket.transport.abort()

    async def listen(self):
        options = {"additional_headers": {"Cookie": self.cookie}, "proxy": None, "ping_interval": None}
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(self.url, open_timeout=8, close_timeout=0, **options) as self.socket:
                    async for text in self.socket:
                        self._take(json.loads(text))
            self.socket = self.state = None
            self.breaks.append(time.monotonic())
            await asyncio.sleep(self.chance.uniform(0.25, 2))

    async def play(self, seconds_a_move):
        self.seconds_a_move = seconds_a_move
        while True:
            await asyncio.sleep(self.chance.uniform(0, 2 * self.seconds_a_move))
            if self.state is None:
                continue
            if self.state["phase"] == "lobby" and not self.hand["ready"] and self.may_move.is_set():
                await self._send(type="ready")
            elif self.state["phase"] == "racing" and not self.hand["done"]:
                self.line += self._choose() if self.may_move.is_set() else ""
                self.first_sent.setdefault(len(self.line), time.monotonic())
                if self.line != self.hand["moves"]:
                    await self._send(type="move", hole=self.hole, moves=self.line)

    async def _send(self, **message):
        with suppress(WebSocketException):
            await self.socket.send(json.dumps(message))

    def _choose(self):
        columns, waste, stock = (
            [list(column) for column in self.state["columns"]],
            self.state["waste"],
            self.state["stock"],
        )
        draws = self.line.count("d")
        if draws > len(stock):
            return ""
        drawn = iter(stock)
        for move in self.line:
            waste = next(drawn) if move == "d" else columns[int(move) - 1].pop()
        plays = [str(n) for n, cards in enumerate(columns, 1) if cards and cards[-1][0] in self.state["fits"][waste[0]]]
        return self.chance.choice(plays) if plays else "d" * (draws < 16 and any(columns))

    def _take(self, message):
        match message["type"]:
            case "state":
                self.state = message
                self.has_seen_the_result |= message["phase"] == "finished"
            case "ack" | "reject" | "seat" if message["hole"] == self.hole:  # An answer can precede a new hole's state.
                self.state["seats"][message.get("seat", self.state["you"])].update(message)
                self.state["stock"] = message["stock"]
            case _:
                return
        if not self.hand["moves"].startswith(self.acknowledged):
            self.complaints.append(f"{self.acknowledged} was acknowledged, and later shown as {self.hand['moves']}")
        if message["type"] == "reject" and message["reason"] != "not_playing":
            self.complaints.append(f"{self.line} was refused: {message['reason']}")
        if message["type"] == "ack" and len(message["moves"]) > len(self.acknowledged):
            self.acknowledged = message["moves"]
            self.acknowledgements.append(self.first_sent[len(self.acknowledged)])
