"""The channel layer may lose anything, so the matches that a process serves are compared with the database."""

import asyncio
from contextlib import suppress

from games.infrastructure.bus import bus
from games.infrastructure.bus.notices import match_topic
from games.live.database import in_database
from games.live.hub import Hub
from games.live.match_topic import MatchTopic
from games.matches.tables import Progress, progress, read_tables

AUDIT_SECONDS = 3
READ_AT_ONCE = 200


class Audit:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._stale: set[int] = set()
        self._some_stale = asyncio.Event()
        self._is_wanted = asyncio.Event()

    def mark_stale(self, match_id: int) -> None:
        self._stale.add(match_id)
        self._some_stale.set()

    def run_now(self) -> None:
        self._is_wanted.set()

    async def compare(self) -> None:
        """Wait a few seconds, or for `run_now`, and then mark each match that is behind the database as stale.

        One query covers all the matches that this process serves.
        """
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_wanted.wait(), AUDIT_SECONDS)
        self._is_wanted.clear()
        if not self._hub.every(MatchTopic):
            return
        stored = await in_database(progress, bus.name)
        for topic in self._hub.every(MatchTopic):
            table = topic.table
            if topic.needs_reading or table.id not in stored or stored[table.id].is_ahead_of(Progress.of(table)):
                self.mark_stale(table.id)

    async def read_stale(self) -> None:
        """Wait for stale matches, read a batch of them again, and show each. Close any that has been deleted."""
        if not self._stale:
            self._some_stale.clear()
            await self._some_stale.wait()
        wanted = [self._stale.pop() for _ in range(min(len(self._stale), READ_AT_ONCE))]
        tables = {table.id: table for table in await in_database(read_tables, wanted)}
        for match_id in wanted:
            topic = self._hub.find(match_topic(match_id), MatchTopic)
            if topic and match_id in tables:
                await topic.show(tables[match_id])
            elif topic:
                await topic.close()
