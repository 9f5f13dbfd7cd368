"""A socket for the parts of the live layer that need no server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


class Listener:
    identity = None

    def __init__(self, player_id=None):
        self.player_id = player_id
        self.heard = []

    async def deliver(self, text):
        self.heard.append(text)


def run(coroutine):
    with ThreadPoolExecutor() as threads:  # Playwright may be keeping a loop in this thread
        return threads.submit(asyncio.run, coroutine).result()
