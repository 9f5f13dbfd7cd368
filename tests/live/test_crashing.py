import asyncio

import pytest

from games.live.base_consumer import BaseConsumer


class Crashing(BaseConsumer):
    has_left = False

    async def connect(self):
        await self.accept()

    async def receive(self, text):
        raise ZeroDivisionError

    def leave(self):
        self.has_left = True


def test_a_consumer_that_crashes_still_leaves_its_topics():
    consumer, events, sent = Crashing(), iter(["websocket.connect", "websocket.receive"]), []

    async def receive():
        return {"type": next(events), "text": "{}"}

    async def send(message):
        sent.append(message["type"])

    with pytest.raises(ZeroDivisionError):
        asyncio.run(consumer({}, receive, send))
    assert (sent, consumer.has_left) == (["websocket.accept"], True)
